//! Minesweeper's floor of logic, its search over frames, and looking back on a game.

use mines_core::{Action, Board, Config, Game, Logic, Pos};
use mines_video::Video;
use parlour_game::Replay;
use parlour_pixel::{Key, Mouse};
use serde_json::json;
use tempfile::tempdir;

use crate::player::{Player, saved_game, shut_cells, stored};

/// Waits for the other thread, until the review has taken the place of its button.
fn wait_for_review(player: &mut Player) {
    let is_there = (0..2000).any(|_| {
        player.wait(20);
        player.app.frame();
        player
            .app
            .controls()
            .iter()
            .all(|it| it.0 != Key::Char('r'))
    });
    assert!(is_there);
}

#[test]
fn a_floor_deals_harder_boards_with_records_of_their_own() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "mines --level beginner-8x8");
    player.click_control('d');
    player.click_control('d');
    player.press(Key::Space);
    let game = player.game(data.path());
    let logic = game.board().unwrap().rate(Pos::new(4, 4)).unwrap();
    assert!(logic >= Some(Logic::Groups));
    player.clear(&game);
    player.answer(&["Ada"]);
    let records = stored(data.path(), "records.json").unwrap();
    assert_eq!(records["best"]["beginner-8x8+groups"]["name"], "Ada");
    assert_eq!(records["history"][0]["board"], "8×8, groups");
}

#[test]
fn a_long_search_goes_on_over_frames_and_keeps_the_flags() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "mines");
    player.press(Key::Char('c'));
    player.answer(&["30", "16", "290"]);
    player.enter_seed("1");
    player.click_cell((30, 16), Pos::new(0, 0), Mouse::Right);
    player.click_cell((30, 16), Pos::new(15, 8), Mouse::Left);
    player.wait(1);
    let frames = (0..20).take_while(|_| player.game(data.path()).board().is_none());
    assert!((1..20).contains(&frames.count()));

    let game = saved_game(data.path()).unwrap();
    let expected = Board::generate(&Config::custom(30, 16, 290).no_guess(), 1).unwrap();
    assert_eq!(game.board(), Some(&expected));
    assert!(game.view().is_started() && game.view().mines_left() == 289);
}

#[test]
fn a_finished_game_is_counted_once_and_can_be_reviewed() {
    let (data, size, first) = (tempdir().unwrap(), (16, 16), Pos::new(5, 6));
    let mut player = Player::start(data.path(), "mines --level intermediate --seed 7");
    player.click_cell(size, first, Mouse::Left);
    let game = player.game(data.path());
    let mine = shut_cells(&game, true)[0];
    player.click_cell(size, first, Mouse::Right);
    // The right button begins a chord here, and so is no click of its own.
    for down in [true, false] {
        player.app.mouse(Mouse::Right, down);
        player.app.mouse(Mouse::Left, down);
    }
    for button in [Mouse::Right, Mouse::Left, Mouse::Right, Mouse::Left] {
        player.click_cell(size, mine, button);
    }
    player.app.pointer(-1.0, -1.0);
    let ended = player.pixels();
    player.press(Key::Char('r'));
    wait_for_review(&mut player);
    assert!(player.pixels() != ended);
    player.press(Key::Char('u'));
    player.press(Key::Escape);
    assert!(player.pixels() == ended);

    player.press(Key::Char('u'));
    player.click_cell(size, mine, Mouse::Left);
    let history = &stored(data.path(), "records.json").unwrap()["history"];
    assert_eq!(history.as_array().unwrap().len(), 1);
    assert_eq!(history[0]["won"], false);
    let clicks = json!({"left": 3, "right": 3, "chords": 1, "effective": 2});
    assert_eq!(history[0]["statistics"]["clicks"], clicks);
}

#[test]
fn a_video_is_watched_as_its_replay_is() {
    let data = tempdir().unwrap();
    let game = Game::new(Config::expert(), 3).unwrap();
    let actions = [Action::Reveal(Pos::new(3, 3)), Action::Tick { millis: 900 }];
    let replay = Replay::new(game, actions);
    let file = Video::from_replay(&replay).unwrap().to_evf();
    let as_replay = Video::read(&file).unwrap().replay().to_bytes().unwrap();
    let [video, replay] = [("a.evf", file), ("a.replay", as_replay)].map(|(name, bytes)| {
        let path = data.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        let mut player = Player::start(data.path(), &format!("--replay {}", path.display()));
        player.wait(500);
        player.pixels()
    });
    assert!(video == replay);
}
