//! The falling-block screen, played with no display.

use std::fs;

use crate::player::Player;
use parlour_pixel::Key;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};
use tetromino_core::versus::{self, Match};
use tetromino_core::{Action, Config, Facing, Game, Goal, Input, Piece, Position, Status};

pub const COUNTDOWN: u64 = 1500;

fn start(arguments: &str) -> (TempDir, Player) {
    let folder = tempdir().unwrap();
    let mut player = Player::start(folder.path(), &format!("tetromino {arguments}"));
    player.wait(COUNTDOWN);
    (folder, player)
}

fn stored(folder: &TempDir, file: &str) -> Option<Value> {
    let bytes = fs::read(folder.path().join("tetromino").join(file)).ok()?;
    Some(serde_json::from_slice::<Value>(&bytes).unwrap()["data"].take())
}

/// Leaves for the menu, and reads the game that was saved.
fn leave(folder: &TempDir, player: &mut Player) -> Game {
    player.app.close().unwrap();
    serde_json::from_value(stored(folder, "save.json").unwrap()["game"].take()).unwrap()
}

fn resume(folder: &TempDir, game: &Game) -> Player {
    fs::create_dir_all(folder.path().join("tetromino")).unwrap();
    let save = json!({"version": 1, "data": {"game": game}}).to_string();
    fs::write(folder.path().join("tetromino/save.json"), save).unwrap();
    Player::start(folder.path(), "tetromino")
}

#[test]
fn the_step_is_fixed_whatever_the_frame_rate() {
    let games = [1, 7, 30, 2100].map(|step| {
        let (folder, mut player) = start("--seed 1");
        player.app.send(parlour_pixel::Event::Key(Key::Down));
        (0..4200 / step).for_each(|_| player.wait(step));
        leave(&folder, &mut player)
    });
    assert_eq!(games[0].view().frames(), 252);
    assert!(games[0].view().pieces() > 1 && games.iter().all(|game| *game == games[0]));
}

#[test]
fn the_screen_is_drawn_only_when_the_game_moves() {
    let (_folder, mut player) = start("--seed 1 --rules classic");
    player.pixels();
    let mut drawn_at = Vec::new();
    for millis in (10..=1100).step_by(10) {
        player.wait(10);
        if player.app.has_new_frame() {
            player.pixels();
            drawn_at.push(millis);
        }
    }
    assert_eq!(drawn_at, [500, 1000]);
}

#[test]
fn taps_within_one_frame_all_count_in_their_order() {
    let (folder, mut player) = start("--seed 2");
    let mut expected = Game::new(Config::guideline(), 2).unwrap();
    for (key, input) in [
        (Key::Left, Input::Left),
        (Key::Left, Input::Left),
        (Key::Char('a'), Input::Left),
        (Key::Char('w'), Input::Clockwise),
        (Key::Space, Input::HardDrop),
        (Key::Char('c'), Input::Hold),
        (Key::Char('d'), Input::Right),
        (Key::Char('z'), Input::Anticlockwise),
        (Key::Char('s'), Input::Down),
    ] {
        player.press(key);
        expected.apply(Action::Step(input)).unwrap();
    }
    player.wait(300);
    let game = leave(&folder, &mut player);
    assert_eq!(game.view().to_string(), expected.view().to_string());
    assert_eq!(game.view().hold(), expected.view().hold());
}

#[test]
fn losing_the_focus_pauses_and_a_saved_game_comes_back_paused() {
    let (folder, mut player) = start("--seed 3");
    player.app.send(parlour_pixel::Event::Key(Key::Left));
    player.wait(50);
    player.app.send(parlour_pixel::Event::FocusLost);
    player.pixels();
    player.wait(3000);
    assert!(!player.app.has_new_frame());
    player.click_control(Key::Enter);
    player.wait(450);
    let game = leave(&folder, &mut player);
    assert_eq!(
        (game.view().frames(), game.view().falling().unwrap().x),
        (30, 3)
    );

    let mut player = Player::start(folder.path(), "tetromino");
    player.wait(3000);
    player.press(Key::Char('p'));
    player.wait(500);
    assert_eq!(leave(&folder, &mut player).view().frames(), 60);
}

#[test]
fn the_rules_and_goal_can_be_chosen() {
    let (folder, mut player) = start("--rules research");
    player.click_control('6');
    assert_eq!(
        *leave(&folder, &mut player).config(),
        Config::research().goal(Goal::SPRINT).finesse(true)
    );
    let mut player = Player::start(folder.path(), "tetromino");
    player.press(Key::Char('2'));
    assert_eq!(
        *leave(&folder, &mut player).config(),
        Config::classic().goal(Goal::SPRINT).finesse(true)
    );
}

#[test]
fn only_an_unhelped_game_sets_a_best_score() {
    for helped in [false, true] {
        let (folder, mut player) = start("");
        if helped {
            let before = player.pixels();
            player.click_control('h');
            assert_ne!(player.pixels(), before);
        }
        for _ in 0..40 {
            player.press(Key::Space);
            player.wait(100);
        }
        let game = leave(&folder, &mut player);
        assert!(game.status().is_over());
        let expected = json!({"best": {"guideline endless": game.view().score()}});
        assert_eq!(
            stored(&folder, "records.json"),
            (!helped).then_some(expected)
        );
    }
}

#[test]
fn autoplay_wins_under_every_rule_and_at_instant_gravity() {
    let fastest = Config::guideline().level(20);
    for config in [
        Config::guideline(),
        Config::classic(),
        Config::research(),
        fastest,
        Config::nes().level(18),
    ] {
        let folder = tempdir().unwrap();
        let mut player = resume(
            &folder,
            &Game::new(config.goal(Goal::Lines(12)), 5).unwrap(),
        );
        player.press(Key::Char('b'));
        (0..10).for_each(|_| player.wait(4000));
        let game = leave(&folder, &mut player);
        assert_eq!(
            (game.status(), game.view().is_helped()),
            (Status::Won, true),
            "{config:?}"
        );
    }
}

#[test]
fn cleared_rows_flash_white() {
    let position = Position::new("#.........\n###....###".parse().unwrap());
    let game = Game::from_position(Config::guideline(), 0, position, &[Piece::I]).unwrap();
    let folder = tempdir().unwrap();
    let mut player = resume(&folder, &game);
    player.press(Key::Enter);
    player.wait(COUNTDOWN);
    let white = |player: &mut Player| {
        player
            .pixels()
            .chunks(4)
            .filter(|&pixel| pixel == [255; 4])
            .count()
    };
    let before = white(&mut player);
    player.press(Key::Space);
    player.wait(50);
    assert!(white(&mut player) > before + 1000);
    player.wait(500);
    assert_eq!(white(&mut player), before);
}

#[test]
fn a_paused_game_shows_nothing_of_its_pieces() {
    let [first, second] = [1, 2].map(|seed| {
        let (_folder, mut player) = start(&format!("--seed {seed}"));
        for key in [Key::Char('c'), Key::Left, Key::Char('p')] {
            player.press(key);
            player.wait(50);
        }
        // Below the bar, which shows the seed.
        player.pixels().split_off(4 * 1000 * 56)
    });
    assert!(first == second);
}

#[test]
fn the_countdown_takes_no_taps_but_a_held_key_acts_at_its_end() {
    let folder = tempdir().unwrap();
    let mut player = Player::start(folder.path(), "tetromino --seed 1");
    let three = player.pixels();
    player.press(Key::Space);
    player.app.send(parlour_pixel::Event::Key(Key::Left));
    player.wait(500);
    assert!(player.pixels() != three);
    player.wait(1050);
    let (game, fresh) = (
        leave(&folder, &mut player),
        Game::new(Config::guideline(), 1).unwrap(),
    );
    assert_eq!((game.view().frames(), game.view().pieces()), (3, 0));
    assert_eq!(
        game.view().falling().unwrap().x,
        fresh.view().falling().unwrap().x - 1
    );
}

fn leave_match(folder: &TempDir, player: &mut Player) -> Match {
    player.app.close().unwrap();
    serde_json::from_value(stored(folder, "versus.json").unwrap()["game"].take()).unwrap()
}

#[test]
fn settings_hold_in_both_modes_and_after_a_restart() {
    let folder = tempdir().unwrap();
    let mut player = Player::start(folder.path(), "tetromino --seed 1");
    player.click_control('o');
    // The half turn's key, of which a command's is refused; then a faster repeat, and half turns.
    for key in ['p', 'a'] {
        player.click_control(Key::Item(13));
        player.press(Key::Char(key));
    }
    assert_eq!(player.app.toasts().count(), 1);
    for item in [18, 18, 18, 25] {
        player.click_control(Key::Item(item));
    }
    player.press(Key::Escape);
    let turn = |player: &mut Player| {
        player.wait(COUNTDOWN);
        player.press(Key::Char('a'));
        player.wait(50);
    };
    turn(&mut player);
    let alone = leave(&folder, &mut player);

    let mut player = Player::start(folder.path(), "tetromino");
    player.click_control('v');
    turn(&mut player);
    let against = leave_match(&folder, &mut player);
    for game in [&alone, &against.games()[0]] {
        let facing = game.view().falling().unwrap().facing;
        assert_eq!((game.config().shift_repeat, facing), (0, Facing::South));
    }
    assert_eq!(against.games()[1].config().shift_repeat, 2);
}

#[test]
fn a_higher_level_plays_faster_and_a_match_is_resumed_and_watched() {
    let [slow, fast] = ["1", "7"].map(|level| {
        let folder = tempdir().unwrap();
        let mut player = Player::start(folder.path(), &format!("--bot {level} --seed 1"));
        player.press(Key::Left);
        player.wait(COUNTDOWN + 3000);
        player.app.close().unwrap();

        let mut player = Player::start(folder.path(), "versus");
        player.press(Key::Char('p'));
        for _ in 0..20 {
            player.press(Key::Space);
            player.wait(200);
        }
        let end = player.pixels();
        player.click_control(Key::F(5));
        assert!(player.pixels() != end);
        let game = leave_match(&folder, &mut player);
        assert_eq!((game.seed(), game.status()), (1, versus::Status::Won(1)));
        game.games()[1].view().pieces()
    });
    assert!(slow >= 1 && fast > 3 * slow, "{slow} and {fast}");
}
