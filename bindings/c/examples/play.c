// Plays Minesweeper by JSON, and falling blocks frame by frame. docs/c.md tells how to build it.

#include <stdio.h>
#include <stdlib.h>

#include "parlour.h"

// Ends the program if the call that was given `error` failed.
static void check(char *error) {
    if (error) {
        fprintf(stderr, "%s\n", error);
        parlour_free(error);
        exit(EXIT_FAILURE);
    }
}

static void print(const ParlourGame *game, const char *part) {
    char *error;
    char *text = parlour_get(game, part, &error);
    check(error);
    puts(text);
    parlour_free(text);
}

static void minesweeper(void) {
    char *error;
    ParlourGame *game = parlour_new("mines", "{\"logic\": \"total\"}", 42, &error);
    check(error);
    parlour_apply(game, "{\"reveal\": [4, 4]}", &error);
    check(error);

    // A refused action changes nothing.
    if (parlour_apply(game, "{\"reveal\": [99, 0]}", &error) < 0) {
        printf("refused: %s\n", error);
        parlour_free(error);
    }

    char *save = parlour_get(game, "save", &error);
    check(error);
    parlour_game_free(game);
    game = parlour_load("mines", save, &error);
    parlour_free(save);
    check(error);

    while (parlour_status(game) == PARLOUR_STATUS_PLAYING) {
        char *action = parlour_get(game, "hint_action", &error);
        check(error);
        parlour_apply(game, action, &error);
        parlour_free(action);
        check(error);
    }
    print(game, "text");
    print(game, "outcome");
    parlour_game_free(game);
}

static void falling_blocks(void) {
    char *error;
    ParlourGame *game = parlour_new("tetromino", "{}", 42, &error);
    check(error);
    const uint16_t drop = (uint16_t)parlour_button("tetromino", "HARD_DROP", &error);
    check(error);

    for (int frame = 0; parlour_status(game) == PARLOUR_STATUS_PLAYING; frame++) {
        const uint16_t down = frame % 20 == 0 ? drop : 0;
        const int32_t events = parlour_frame(game, &down, 1, &error);
        check(error);
        if (events > 0 && frame == 0) {
            print(game, "events");
        }
    }

    size_t length;
    uint8_t *replay = parlour_replay(game, &length, &error);
    check(error);
    char *verdict = parlour_check("tetromino", replay, length, &error);
    check(error);
    puts(verdict);
    parlour_free(verdict);
    parlour_free(replay);
    parlour_game_free(game);
}

int main(void) {
    minesweeper();
    falling_blocks();
    return EXIT_SUCCESS;
}
