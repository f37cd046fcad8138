//! What holds for the menu and for every game in the list.

use std::process::{Command, Output};

use crate::player::Player;
use parlour_pixel::games::GAMES;
use parlour_pixel::{Event, Key, Mouse};
use parlour_pixel::{Point, Rect};
use parlour_seed::Stream;
use tempfile::{TempDir, tempdir};
use tiny_skia::Pixmap;

const SIZES: [(u32, u32); 9] = [
    (1, 1),
    (2, 900),
    (900, 3),
    (17, 13),
    (320, 240),
    (760, 560),
    (600, 1200),
    (1921, 777),
    (3840, 2160),
];

fn assert_controls_fit(player: &mut Player) {
    let bounds = player.app.frame().bounds().inset(-0.5);
    let controls = player.app.controls();
    assert!(!controls.is_empty());
    for (index, &(id, rect)) in controls.iter().enumerate() {
        assert!(
            bounds.contains(rect.at(0.0, 0.0)) && bounds.contains(rect.at(1.0, 1.0)),
            "{id:?}"
        );
        for &(other, Rect { x, y, w, h }) in &controls[..index] {
            let apart =
                rect.right() <= x || x + w <= rect.x || rect.bottom() <= y || y + h <= rect.y;
            assert!(apart, "{id:?} overlaps {other:?}");
        }
    }
}

#[test]
fn controls_fit_without_overlap_at_every_size() {
    check_controls(&SIZES[..7]);
}

#[test]
#[ignore = "slow"]
fn slow_controls_fit_without_overlap_on_large_screens() {
    check_controls(&SIZES[7..]);
}

fn check_controls(sizes: &[(u32, u32)]) {
    for (game, &(width, height)) in GAMES
        .iter()
        .flat_map(|game| sizes.iter().map(move |size| (game, size)))
    {
        let data = tempdir().unwrap();
        let mut player = Player::start(data.path(), &format!("{} --seed {}", game.name, u64::MAX));
        player.app.resize(width, height);
        for key in [Key::F(1), Key::Escape, Key::Escape, Key::F(4)] {
            assert_controls_fit(&mut player);
            player.press(key);
        }
    }
}

#[test]
fn random_input_at_random_sizes_never_panics() {
    give_random_input(225, 0);
}

#[test]
#[ignore = "slow"]
fn slow_random_input_at_random_sizes_never_panics() {
    give_random_input(2000, 30);
}

/// Large screens are slow to draw, so they get only the last few steps.
fn give_random_input(small: usize, large: usize) {
    let keys = [
        Key::Left,
        Key::Right,
        Key::Up,
        Key::Down,
        Key::Shift,
        Key::F(1),
        Key::Space,
        Key::Enter,
        Key::Tab,
        Key::Backspace,
        Key::Escape,
        Key::F(3),
        Key::F(5),
        Key::Control('b'),
        Key::Control('g'),
    ];
    for (number, game) in (1..).zip(GAMES) {
        let data = tempdir().unwrap();
        let mut player = Player::start(data.path(), &format!("{} --seed 1", game.name));
        let mut random = Stream::new(1);
        let mut size = (1, 1);
        for step in 0..small + large {
            match random.below(8) {
                _ if step >= small && step % 10 == 0 => {
                    size = SIZES[6 + step / 10 % 3];
                    player.app.resize(size.0, size.1);
                }
                _ if step < small && step % 25 == 0 => {
                    size = (1 + random.below(2 << (step % 9)), 1 + random.below(300));
                    player.app.resize(size.0, size.1);
                }
                0 => player.press(*random.choose(&keys).unwrap()),
                1 => player.press(Key::Char(char::from_digit(random.below(36), 36).unwrap())),
                2 => player.wait(random.below(100).into()),
                3 => player.app.send(Event::Scroll(
                    random.below(3) as i32 - 1,
                    random.below(3) as i32 - 1,
                )),
                4 | 5 => player
                    .app
                    .pointer(random.below(size.0) as f32, random.below(size.1) as f32),
                _ => {
                    let button = *random
                        .choose(&[Mouse::Left, Mouse::Middle, Mouse::Right])
                        .unwrap();
                    player.app.mouse(button, random.below(2) == 0);
                }
            }
            // Now and then the menu is left open, but the game gets most of the input.
            if step % 10 == 9 && player.app.seed().is_none() {
                player.press(Key::Char(char::from_digit(number, 10).unwrap()));
            }
            assert_eq!(player.app.frame().pixmap().height(), size.1);
        }
    }
}

#[test]
fn the_menu_opens_each_game_and_the_bar_leads_back() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "");
    for (index, game) in GAMES.iter().enumerate() {
        player.click_control(Key::digit(index));
        assert_eq!(player.app.title(), format!("Parlour: {}", game.title));
        player.click_control(Key::F(1));
        assert_eq!(player.app.dialog(), Some((game.title, None)));
        player.press(Key::Escape);
        player.click_control(Key::Control('m'));
        assert_eq!(player.app.title(), "Parlour");
    }
}

#[test]
fn a_typed_seed_gives_the_same_screen_as_the_option() {
    for game in GAMES {
        let (data, other) = (tempdir().unwrap(), tempdir().unwrap());
        let mut player = Player::start(data.path(), game.name);
        player.click_control(Key::Control('g'));
        player.answer(&["-1"]);
        assert!(
            player
                .app
                .dialog()
                .unwrap()
                .1
                .unwrap()
                .contains("whole number")
        );
        player.answer(&["42"]);
        player.point_at(Point::new(-1.0, -1.0));
        let mut launched = Player::start(other.path(), &format!("{} --seed 42", game.name));
        assert!(player.pixels() == launched.pixels());
    }
}

#[test]
fn the_theme_is_remembered_and_an_idle_menu_is_not_redrawn() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "");
    let light = player.pixels();
    player.press(Key::F(4));
    let dark = player.pixels();
    assert!(light != dark && Player::start(data.path(), "").pixels() == dark);
    player.wait(60_000);
    assert!(!player.app.has_new_frame());
}

fn run(folder: &TempDir, arguments: &str) -> (Option<i32>, String) {
    let Output { status, stderr, .. } = Command::new(env!("CARGO_BIN_EXE_parlour-pixel"))
        .args(arguments.split_whitespace())
        .current_dir(folder)
        .env_remove("DISPLAY")
        .env("TMPDIR", folder.path())
        .env("PARLOUR_DATA_DIR", folder.path().join("data"))
        .output()
        .unwrap();
    (status.code(), String::from_utf8(stderr).unwrap())
}

#[test]
fn a_screenshot_needs_no_display_and_touches_no_data() {
    let folder = tempdir().unwrap();
    assert_eq!(
        run(&folder, "mines --seed 3 --screenshot shot.png"),
        (Some(0), String::new())
    );
    assert!(!folder.path().join("data").exists());
    let shot = Pixmap::load_png(folder.path().join("shot.png")).unwrap();
    assert!(shot.data() == Player::start(folder.path(), "mines --seed 3").pixels());
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_leaves_a_picture_and_advice() {
    let folder = tempdir().unwrap();
    let (code, message) = run(&folder, "");
    assert_eq!(code, Some(1));
    assert!(
        message.contains("no display") && message.contains("parlour mines generate"),
        "{message}"
    );
    let path = message
        .split_whitespace()
        .find(|word| word.ends_with(".png"))
        .unwrap();
    assert!(Pixmap::load_png(path).unwrap().data() == Player::start(folder.path(), "").pixels());
}

#[test]
fn bad_options_name_their_cause() {
    let cases = [
        ("chess", 2, "mines"),
        ("--seed x", 2, "--seed"),
        ("--window 0x5", 2, "from 1 to"),
        ("--level hard", 2, "'hard'"),
        ("--screenshot missing/shot.png", 1, "shot.png"),
    ];
    for (arguments, expected, cause) in cases {
        let (code, message) = run(&tempdir().unwrap(), arguments);
        assert!(
            code == Some(expected) && message.contains(cause),
            "{arguments}: {code:?} {message}"
        );
    }
}

#[test]
fn a_game_takes_its_messages_with_it() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "wordsearch");
    player.press(Key::Char('p'));
    assert_eq!(player.app.toasts().count(), 1);
    player.press(Key::Escape);
    assert_eq!(player.app.toasts().count(), 0);
}
