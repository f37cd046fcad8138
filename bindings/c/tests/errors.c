// Every function with bad arguments. Valgrind runs it, and so finds what a failed call leaks.

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "parlour.h"

static char *error;

static void expect(int has_failed, const char *words) {
    const int is_told = error && strstr(error, words);
    if (!is_told) {
        fprintf(stderr, "expected \"%s\", and got \"%s\"\n", words, error ? error : "no error");
    }
    assert(has_failed && is_told);
    parlour_free(error);
}

static void null_game(void) {
    const char *words = "the game is NULL";
    const uint16_t down = 0;
    size_t length;
    expect(!parlour_retry(NULL, &error), words);
    expect(!parlour_clone(NULL, &error), words);
    expect(parlour_apply(NULL, "\"undo\"", &error) == -1, words);
    expect(parlour_tick(NULL, 1, &error) == -1, words);
    expect(parlour_frame(NULL, &down, 1, &error) == -1, words);
    expect(!parlour_get(NULL, "view", &error), words);
    expect(!parlour_seen_by(NULL, 0, &error), words);
    expect(!parlour_replay(NULL, &length, &error), words);
    assert(parlour_status(NULL) == PARLOUR_STATUS_NO_GAME);
    parlour_game_free(NULL);
    parlour_free(NULL);
}

static void no_game_comes_of_it(void) {
    const uint8_t junk[] = "junk";
    expect(!parlour_new(NULL, "{}", 1, &error), "name is NULL");
    expect(!parlour_new("chess", "{}", 1, &error), "no game called \"chess\": there are mahjong, mines");
    expect(!parlour_new("mines", NULL, 1, &error), "config is NULL");
    expect(!parlour_new("mines", "\xff", 1, &error), "config is not UTF-8");
    expect(!parlour_new("mines", "{\"widht\": 9}", 1, &error), "unknown field `widht`");
    expect(!parlour_generate("mines", "{\"mines\": 500}", 1, &error), "500");
    expect(!parlour_generate("tetromino", "{}", 1, &error), "no generator");
    expect(!parlour_load("mines", "{", &error), "save is not valid");
    expect(!parlour_from_share_code("mines", "mines-0", &error), "mistyped");
    expect(!parlour_preset("mines", "hard", &error), "beginner, intermediate, expert");
    expect(!parlour_role("mines", "\"jump\"", &error), "unknown variant `jump`");
    expect(parlour_button("tetromino", "UP", &error) == -1, "LEFT, RIGHT");
    expect(!parlour_resume("mines", NULL, 4, &error), "replay is NULL");
    expect(!parlour_seek("mines", junk, 4, 0, &error), "not a Parlour replay");
    expect(!parlour_check("mines", junk, 0, &error), "not a Parlour replay");
    assert(!parlour_new("chess", "{}", 1, NULL));
}

static void the_game_is_unchanged(void) {
    const uint16_t down[5] = {0};
    ParlourGame *game = parlour_new("versus", "\xef\xbb\xbf{}\r\n", UINT64_MAX, &error);
    assert(game && !error);
    char *before = parlour_get(game, "save", NULL);
    expect(parlour_frame(game, NULL, 2, &error) == -1, "buttons is NULL");
    expect(parlour_frame(game, down, 1, &error) == -1, "buttons of 2 players");
    expect(parlour_frame(game, down, 5, &error) == -1, "for each player");
    expect(parlour_tick(game, 16, &error) == -1, "comes in frames");
    expect(parlour_apply(game, "{\"forfeit\": {\"player\": 7}}", &error) == -1, "not 7");
    expect(!parlour_get(game, "board", &error), "there are view");
    expect(!parlour_replay(game, NULL, &error), "length is NULL");
    char *after = parlour_get(game, "save", NULL);
    assert(strcmp(before, after) == 0);
    parlour_free(before);
    parlour_free(after);
    parlour_game_free(game);
}

int main(void) {
    null_game();
    no_game_comes_of_it();
    the_game_is_unchanged();
    return 0;
}
