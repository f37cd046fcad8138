//! The Mahjong screen, played as a person would.

use std::path::Path;

use crate::player::{Player, document};
use mahjong_core::{Difficulty, Game, Pair, Status, TileSet};
use parlour_pixel::games::{GAMES, mahjong::Placement};
use parlour_pixel::{App, DataDir, Event, Key, Launch, Mouse};
use tempfile::tempdir;

fn game(player: &mut Player, folder: &Path) -> Game {
    player.wait(600);
    let mut save = document(folder, "mahjong/save.json").unwrap();
    serde_json::from_value(save["game"].take()).unwrap()
}

/// Opens a game, and has it saved so that the test can see it.
fn start(folder: &Path, arguments: &str) -> (Player, Game) {
    let mut player = Player::start(folder, &format!("mahjong --window 760x560 {arguments}"));
    player.press(Key::Char('w'));
    player.press(Key::Char('w'));
    let game = game(&mut player, folder);
    (player, game)
}

pub fn take(player: &mut Player, game: &Game, pair: Pair) {
    let layout = &game.config().layout;
    let placement = Placement::on_screen(player.app.area(), layout);
    for id in pair.ids() {
        player.point_at(placement.face(layout.slots()[usize::from(id)]).centre());
        player.click(Mouse::Left);
    }
}

fn has_control(player: &mut Player, key: char) -> bool {
    player.app.controls().iter().any(|it| it.0 == key.into())
}

/// Lets the solver finish.
fn wait_until(player: &mut Player, is_done: impl Fn(&mut Player) -> bool) {
    for _ in 0..2000 {
        if is_done(player) {
            return;
        }
        player.wait(40);
    }
    panic!("the solver never answered");
}

/// A game on a small layout, played until no move is left where a shuffle can help.
fn stuck(folder: &Path) -> (Player, Game) {
    let config = start(folder, "--layout carp").1.config().clone();
    let (seed, moves) = (0..)
        .find_map(|seed| {
            let (mut game, mut moves) = (Game::new(config.clone(), seed).unwrap(), Vec::new());
            while let Some(pair) = { game.view().moves().next() } {
                game.apply(mahjong_core::Action::Remove(pair)).unwrap();
                moves.push(pair);
            }
            game.plan_shuffle(0).is_ok().then_some((seed, moves))
        })
        .unwrap();
    let (mut player, dealt) = start(folder, &format!("--seed {seed}"));
    for pair in moves {
        take(&mut player, &dealt, pair);
    }
    wait_until(&mut player, |player| has_control(player, 'g'));
    let game = game(&mut player, folder);
    assert_eq!(game.status(), Status::Stuck);
    (player, game)
}

#[test]
fn a_win_by_clicks_sets_a_best_time_and_a_retry_does_not() {
    let folder = tempdir().unwrap();
    let (mut player, dealt) = start(folder.path(), "--layout cairn");
    let win = |player: &mut Player, pause| {
        for &pair in dealt.solve().solution().unwrap() {
            player.wait(pause);
            take(player, &dealt, pair);
        }
    };
    win(&mut player, 1000);
    assert_eq!(player.app.dialog(), Some(("A new best time!", None)));
    player.answer(&["Ada"]);
    let records = document(folder.path(), "mahjong/records.json").unwrap();
    let (_, best) = records["best"].as_object().unwrap().iter().next().unwrap();
    assert_eq!(
        (&best["name"], &best["millis"]),
        (&"Ada".into(), &9000.into())
    );

    player.click_control(Key::F(3));
    win(&mut player, 1);
    assert_eq!(game(&mut player, folder.path()).status(), Status::Won);
    assert_eq!(player.app.dialog(), None);
}

#[test]
fn the_unfinished_game_is_resumed() {
    let folder = tempdir().unwrap();
    let (mut player, dealt) = start(folder.path(), "--seed 5");
    take(&mut player, &dealt, dealt.hint().unwrap().pair);
    player.app.close().unwrap();
    let (_, resumed) = start(folder.path(), "");
    assert_eq!((resumed.seed(), resumed.view().pairs_left()), (Some(5), 71));
}

#[test]
fn a_stuck_game_offers_a_shuffle_and_the_way_back() {
    let folder = tempdir().unwrap();
    let (mut player, stuck) = stuck(folder.path());
    player.click_control('s');
    let shuffled = game(&mut player, folder.path());
    assert_eq!(shuffled.view().pairs_left(), stuck.view().pairs_left());
    assert!(shuffled.solve().solution().is_some());

    player.press(Key::Char('u'));
    wait_until(&mut player, |player| has_control(player, 'g'));
    player.click_control('g');
    let pairs = stuck.view().pairs_left() + stuck.way_back().unwrap();
    assert_eq!(game(&mut player, folder.path()).view().pairs_left(), pairs);
}

#[test]
fn a_hint_is_marked_and_counts_as_help() {
    let folder = tempdir().unwrap();
    let (mut player, dealt) = start(folder.path(), "--seed 5");
    assert!(!dealt.view().is_helped());
    let before = player.pixels();
    player.press(Key::Char('h'));
    wait_until(&mut player, |player| {
        game(player, folder.path()).view().is_helped()
    });
    assert_ne!(player.pixels(), before);
}

#[test]
fn the_keyboard_alone_plays_a_layout_from_a_file() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("Row.txt");
    std::fs::write(&file, "0 0 0\r\n0 2 0\r\n0 4 0\r\n0 6 0").unwrap();
    let (mut player, _) = start(folder.path(), &format!("--layout {}", file.display()));
    for key in [
        Key::Right,
        Key::Space,
        Key::Right,
        Key::Space,
        Key::Space,
        Key::Left,
        Key::Enter,
    ] {
        player.press(key);
    }
    let won = game(&mut player, folder.path());
    assert_eq!(
        (won.config().layout.name(), won.status()),
        ("Row", Status::Won)
    );
}

#[test]
fn the_picker_starts_a_game_on_another_layout() {
    let folder = tempdir().unwrap();
    let (mut player, _) = start(folder.path(), "");
    player.click_control('l');
    player.press(Key::Escape);
    assert!(
        has_control(&mut player, 'h'),
        "Escape closes only the picker"
    );
    player.click_control('l');
    player.click_control(Key::Item(3));
    assert_eq!(
        game(&mut player, folder.path()).config().layout.name(),
        "lantern"
    );
    for key in [Key::Char('l'), Key::Down, Key::Enter] {
        player.press(key);
    }
    assert_eq!(
        game(&mut player, folder.path()).config().layout.name(),
        "twin-peaks"
    );
}

#[test]
fn the_picker_sets_the_tiles_of_this_game_and_the_next() {
    let folder = tempdir().unwrap();
    let (mut player, _) = start(folder.path(), "");
    player.click_control('l');
    player.click_control('4');
    player.click_control('n');
    player.click_control(Key::Item(10));
    player.press(Key::F(2));
    let config = game(&mut player, folder.path()).config().clone();
    assert_eq!(
        (config.layout.name(), config.tile_set),
        ("fan", TileSet::TwoSuits)
    );
}

/// Opens a game on 1,024 tiles in eight rows.
fn start_long_rows(folder: &Path) -> (Player, Game) {
    let file = folder.join("rows");
    let rows = (0..1024).map(|tile| format!("{} {} 0\n", tile / 128 * 2, tile % 128 * 2));
    std::fs::write(&file, rows.collect::<String>()).unwrap();
    start(folder, &format!("--seed 1 --layout {}", file.display()))
}

#[test]
fn an_easy_deal_on_a_large_layout_takes_several_frames() {
    let folder = tempdir().unwrap();
    let (mut player, _) = start_long_rows(folder.path());
    let is_easy =
        |player: &mut Player| game(player, folder.path()).config().difficulty == Difficulty::Easy;
    // Careless play never wins here, so whatever the seed, every candidate is judged.
    player.press(Key::Char('1'));
    assert!(!is_easy(&mut player));
    wait_until(&mut player, is_easy);
}

#[test]
fn the_wheel_zooms_on_the_pointer_and_a_drag_keeps_the_selection() {
    let folder = tempdir().unwrap();
    let (mut player, dealt) = start_long_rows(folder.path());
    let (layout, area) = (&dealt.config().layout, player.app.area());
    let whole = Placement::on_screen(area, layout);
    let (pair, before) = (dealt.hint().unwrap().pair, player.pixels());
    let [first, second] = pair
        .ids()
        .map(|id| whole.face(layout.slots()[usize::from(id)]).centre());
    player.point_at(first);
    player.click(Mouse::Left);

    player.point_at(area.centre());
    player.app.send(Event::Scroll(0, -8));
    let zoomed = player.pixels();
    player.app.mouse(Mouse::Right, true);
    player.point_at(area.at(0.3, 0.5));
    player.app.mouse(Mouse::Right, false);
    assert!(before != zoomed && zoomed != player.pixels());

    player.press(Key::Char('0'));
    player.point_at(second);
    player.click(Mouse::Left);
    assert_eq!(game(&mut player, folder.path()).view().pairs_left(), 511);
}

#[test]
fn a_tile_stays_under_the_pointer_that_zooms_on_it() {
    let folder = tempdir().unwrap();
    let (mut player, dealt) = start(folder.path(), "--layout citadel --seed 1");
    let layout = &dealt.config().layout;
    let whole = Placement::on_screen(player.app.area(), layout);
    for id in dealt.hint().unwrap().pair.ids() {
        player.point_at(whole.face(layout.slots()[usize::from(id)]).centre());
        player.app.send(Event::Scroll(0, -3));
        player.click(Mouse::Left);
        player.press(Key::Char('0'));
    }
    assert_eq!(game(&mut player, folder.path()).view().pairs_left(), 143);
}

#[test]
fn a_layout_that_cannot_be_played_says_why() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("tower");
    std::fs::write(&file, "0 0 0\n0 0 1\n").unwrap();
    let launch = Launch::parse(GAMES, ["parlour-pixel", "--layout", file.to_str().unwrap()]);
    let refused = App::new(GAMES, launch.unwrap(), DataDir::At(folder.path().into()));
    assert!(
        refused
            .err()
            .unwrap()
            .contains("tower: the layout can never be cleared")
    );
}

#[test]
fn an_untouched_game_sleeps() {
    let folder = tempdir().unwrap();
    let (mut player, _) = start(folder.path(), "");
    player.app.frame();
    player.wait(60_000);
    assert!(!player.app.has_new_frame());
}
