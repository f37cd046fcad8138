//! Minesweeper, played through the screen.

use crate::player::{Player, saved_game, shut_cells, stored};
use mines_core::{Cell, Config, Game, Level, Pos, Status};
use parlour_pixel::{Key, Mouse};
use tempfile::{TempDir, tempdir};

const SIZE: (u16, u16) = (16, 16);
const FIRST: Pos = Pos::new(5, 6);

/// An intermediate game after its first click, with a second on the clock.
fn started() -> (TempDir, Player, Game) {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "mines --level intermediate --seed 7");
    player.click_cell(SIZE, FIRST, Mouse::Left);
    let game = player.game(data.path());
    (data, player, game)
}

fn win_in(seconds: u64, data: &TempDir) -> Player {
    let mut player = Player::start(data.path(), "mines --level beginner");
    player.press(Key::Space);
    player.wait((seconds - 1) * 1000);
    let game = player.game(data.path());
    player.clear(&game);
    player
}

fn best(data: &TempDir) -> (u64, String) {
    let best = &stored(data.path(), "records.json").unwrap()["best"]["beginner"];
    (
        best["millis"].as_u64().unwrap(),
        best["name"].as_str().unwrap().to_owned(),
    )
}

#[test]
fn a_click_deals_the_no_guess_board_of_the_seed() {
    let (_data, _, game) = started();
    let mut expected = Game::new(Config::intermediate().no_guess(), 7).unwrap();
    expected.apply(mines_core::Action::Reveal(FIRST)).unwrap();
    assert_eq!(game.board(), expected.board());
    assert!(game.view().cells().eq(expected.view().cells()));
}

#[test]
fn every_way_to_chord_opens_the_neighbours() {
    use Mouse::{Left, Middle, Right};
    for buttons in [&[Left][..], &[Middle], &[Left, Right], &[Right, Left]] {
        let (data, mut player, game) = started();
        let (view, safe) = (game.view(), shut_cells(&game, false));
        let borders_safe = |pos| view.neighbours(pos).any(|(near, _)| safe.contains(&near));
        let (number, _) = view
            .cells()
            .find(|&(pos, cell)| cell.is_open() && borders_safe(pos))
            .unwrap();
        for (pos, _) in view
            .neighbours(number)
            .filter(|&(pos, _)| game.board().unwrap().is_mine(pos))
        {
            player.click_cell(SIZE, pos, Right);
        }
        player.point_at_cell(SIZE, number);
        for down in [true, false] {
            buttons
                .iter()
                .for_each(|&button| player.app.mouse(button, down));
        }
        let after = player.game(data.path());
        assert!(
            after
                .view()
                .neighbours(number)
                .all(|(_, cell)| cell != Cell::Hidden),
            "{buttons:?}"
        );
        assert_eq!(after.status(), Status::Playing);
    }
}

#[test]
fn sliding_off_the_board_or_losing_the_focus_takes_a_press_back() {
    let (data, mut player, game) = started();
    let mine = shut_cells(&game, true)[0];
    player.point_at_cell(SIZE, mine);
    player.app.mouse(Mouse::Left, true);
    player.app.pointer(-1.0, -1.0);
    player.app.mouse(Mouse::Left, false);
    player.point_at_cell(SIZE, mine);
    player.app.mouse(Mouse::Left, true);
    player.app.send(parlour_pixel::Event::FocusLost);
    player.app.mouse(Mouse::Left, false);
    player.app.close().unwrap();
    assert_eq!(saved_game(data.path()).unwrap().status(), Status::Playing);
}

#[test]
fn the_face_has_four_looks_and_restarts() {
    let (data, mut player, game) = started();
    let face = |player: &mut Player| {
        let &(_, rect) = player
            .app
            .controls()
            .iter()
            .find(|(id, _)| *id == Key::F(2))
            .unwrap();
        let rect = tiny_skia::IntRect::from_xywh(rect.x as i32, rect.y as i32, 46, 46).unwrap();
        player.app.frame().pixmap().clone_rect(rect).unwrap().take()
    };
    let mut looks = vec![face(&mut player)];
    player.point_at_cell(SIZE, shut_cells(&game, true)[0]);
    for down in [true, false] {
        player.app.mouse(Mouse::Left, down);
        looks.push(face(&mut player));
    }
    assert_eq!(player.game(data.path()).status(), Status::Lost);
    player.press(Key::Char('u'));
    assert!(face(&mut player) == looks[0]);
    player.clear(&game);
    looks.push(face(&mut player));
    looks.sort();
    looks.dedup();
    assert_eq!(looks.len(), 4);

    player.click_control(Key::F(2));
    let next = player.game(data.path());
    assert!(!next.view().is_started() && next.seed() != Some(7));
    assert_eq!(next.config().level(), Some(Level::Intermediate));
}

#[test]
fn the_keyboard_moves_marks_and_opens() {
    let (data, mut player, game) = started();
    let target = shut_cells(&game, false)[0];
    let moves = [
        (Key::Left, 20),
        (Key::Up, 20),
        (Key::Right, target.x),
        (Key::Down, target.y),
    ];
    for (key, times) in moves {
        (0..times).for_each(|_| player.press(key));
    }
    player.press(Key::Char('f'));
    assert_eq!(
        player.game(data.path()).view().cell(target),
        Some(Cell::Flag)
    );
    player.press(Key::Char('f'));
    player.press(Key::Enter);
    assert!(
        player
            .game(data.path())
            .view()
            .cell(target)
            .unwrap()
            .is_open()
    );
}

#[test]
fn only_a_faster_win_takes_the_record() {
    let data = tempdir().unwrap();
    let mut player = win_in(30, &data);
    assert_eq!(
        best(&data),
        (30_000, "Anonymous".into()),
        "kept before it is named"
    );
    player.answer(&["Юля"]);
    assert_eq!(best(&data), (30_000, "Юля".into()));
    drop(player);
    assert_eq!(win_in(30, &data).app.dialog(), None);
    win_in(12, &data).answer(&["Zoë"]);
    assert_eq!(best(&data), (12_000, "Zoë".into()));
}

#[test]
fn a_slower_window_naming_its_win_leaves_a_faster_record_alone() {
    let data = tempdir().unwrap();
    let mut slow = win_in(30, &data);
    let mut fast = Player::start(data.path(), "mines --level beginner");
    fast.press(Key::Space);
    fast.wait(5000);
    let game = stored(data.path(), "save-2.json").unwrap()["game"].take();
    fast.clear(&serde_json::from_value(game).unwrap());
    fast.answer(&["Fast"]);
    slow.answer(&["Slow"]);
    assert_eq!(best(&data), (5000, "Fast".into()));
}

#[test]
fn an_undo_or_a_retry_sets_no_record() {
    for help in [Key::Char('u'), Key::F(3)] {
        let data = tempdir().unwrap();
        let mut player = Player::start(data.path(), "mines --level intermediate");
        player.click_cell(SIZE, FIRST, Mouse::Left);
        let game = player.game(data.path());
        player.press(help);
        player.click_cell(SIZE, FIRST, Mouse::Left);
        player.clear(&game);
        assert_eq!(player.game(data.path()).status(), Status::Won);
        let records = stored(data.path(), "records.json").unwrap_or_default();
        assert!(records["best"].is_null(), "{records}");
    }
}

#[test]
fn quitting_and_starting_again_resumes() {
    let (data, mut player, game) = started();
    player.click_cell(SIZE, shut_cells(&game, true)[0], Mouse::Right);
    player.click_control('t');
    player.app.pointer(-1.0, -1.0);
    player.wait(234);
    let before = player.pixels();
    assert!(player.app.close().is_ok());
    assert_eq!(
        saved_game(data.path()).unwrap().view().elapsed_millis(),
        1234
    );
    // A look at another seed does not cost the unfinished game.
    Player::start(data.path(), "mines --seed 1")
        .app
        .close()
        .unwrap();
    assert!(Player::start(data.path(), "mines").pixels() == before);
}

#[test]
fn a_custom_board_is_checked_before_it_replaces_the_game() {
    let (data, mut player, game) = started();
    player.press(Key::Char('c'));
    for (fields, cause) in [
        (["5", "5", "25"], "Too many mines"),
        (["x", "5", "1"], "Width"),
        (["0", "5", "1"], "0x5"),
    ] {
        player.answer(&fields);
        assert!(
            player.app.dialog().unwrap().1.unwrap().contains(cause),
            "{cause}"
        );
        assert_eq!(player.game(data.path()).board(), game.board());
    }
    player.answer(&["200", "120", "9"]);
    assert_eq!(
        *player.game(data.path()).config(),
        Config::custom(200, 120, 9).no_guess()
    );
    player.app.send(parlour_pixel::Event::Scroll(99, 99));
    let grid = parlour_pixel::games::mines::grid(player.app.area(), (200, 120), Pos::new(199, 119));
    player.point_at(grid.visible(Pos::new(199, 119)).unwrap().centre());
    player.click(Mouse::Right);
    assert_eq!(
        player.game(data.path()).view().cell(Pos::new(199, 119)),
        Some(Cell::Flag)
    );
}

#[test]
fn a_switch_waits_for_the_next_game_once_the_board_is_dealt() {
    let (data, mut player, game) = started();
    player.click_control('g');
    assert_eq!(player.game(data.path()).config(), game.config());
    player.click_control('3');
    player.click_control('q');
    assert_eq!(
        *player.game(data.path()).config(),
        Config::expert().question_marks(true)
    );
}

#[test]
fn a_running_clock_redraws_once_a_second() {
    let (_data, mut player, _) = started();
    player.pixels();
    let mut frames = 0;
    for _ in 0..300 {
        player.wait(10);
        frames += u32::from(player.app.has_new_frame());
        player.app.frame();
    }
    assert_eq!(frames, 3);
}

#[test]
fn an_impossible_no_guess_board_is_refused_until_the_switch_is_off() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "mines");
    player.press(Key::Char('c'));
    // On two rows, nothing tells which row a lone mine is in.
    player.answer(&["5", "2", "1"]);
    player.click_cell((5, 2), Pos::new(0, 0), Mouse::Left);
    assert!(
        player
            .app
            .toasts()
            .any(|toast| toast.contains("turn No guessing off"))
    );
    assert_eq!(player.game(data.path()).board(), None);
    player.click_control('g');
    player.click_cell((5, 2), Pos::new(0, 0), Mouse::Left);
    assert!(player.game(data.path()).view().is_started());
}

#[test]
fn each_kind_of_help_shows_and_marks_the_game() {
    for key in ['h', 'p'] {
        let (data, mut player, _) = started();
        player.press(Key::Char('t'));
        player.press(Key::Char('f'));
        player.press(Key::Char('f'));
        let before = player.pixels();
        player.press(Key::Char(key));
        assert!(player.pixels() != before);
        assert!(player.game(data.path()).view().is_helped());
    }
}

#[test]
fn autoplay_wins_and_sets_no_record() {
    let (data, mut player, _) = started();
    player.click_control('a');
    for _ in 0..200 {
        (0..30).for_each(|_| player.wait(100));
        if player.game(data.path()).status().is_over() {
            break;
        }
    }
    assert_eq!(player.game(data.path()).status(), Status::Won);
    assert!(player.app.dialog().is_none());
}
