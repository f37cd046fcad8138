//! Plays a little of each game, and writes a picture of each into a folder, with `games.png`, the
//! README's picture of all six.
//!
//! `cargo run --release -p parlour-pixel --example screenshots -- FOLDER [OPTIONS FOR THE WINDOW]`

#[path = "../tests/window/player.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod player;

use std::error::Error;
use std::path::{Path, PathBuf};

use parlour_pixel::games::{GAMES, wordsearch};
use parlour_pixel::{Key, Mouse};
use player::{Player, shut_cells};
use tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

const SEED: u64 = 2026;
const COLUMNS: u32 = 3;
/// A game's picture in `games.png`, and the space between two.
const SHRUNK: (u32, u32) = (500, 340);
const GAP: u32 = 8;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or("name a folder for the pictures")?);
    let options = arguments.collect::<Vec<_>>().join(" ");
    std::fs::create_dir_all(&folder)?;
    let shoot = |player: &mut Player, name: &str| {
        player.app.pointer(-1.0, -1.0);
        let picture = player.app.frame().pixmap().clone();
        picture
            .save_png(folder.join(format!("{name}.png")))
            .map(|()| picture)
    };
    let data = tempfile::tempdir()?;
    shoot(&mut Player::start(data.path(), &options), "menu")?;

    let step = (SHRUNK.0 + GAP, SHRUNK.1 + GAP);
    let rows = (GAMES.len() as u32).div_ceil(COLUMNS);
    let mut all = Pixmap::new(COLUMNS * step.0 - GAP, rows * step.1 - GAP).ok_or("no games")?;
    for (index, game) in (0..).zip(GAMES) {
        let line = format!("{} --seed {SEED} {options}", game.name);
        let player = &mut Player::start(data.path(), &line);
        play(player, game.name, data.path())?;
        let picture = shoot(player, game.name)?;
        let scale = SHRUNK.0 as f32 / picture.width() as f32;
        let (x, y) = (index % COLUMNS * step.0, index / COLUMNS * step.1);
        let place = Transform::from_scale(scale, scale).post_translate(x as f32, y as f32);
        let paint = PixmapPaint {
            quality: FilterQuality::Bilinear,
            ..PixmapPaint::default()
        };
        all.draw_pixmap(0, 0, picture.as_ref(), &paint, place, None);
        player.press(Key::F(1));
        shoot(player, &format!("{}-help", game.name))?;
    }
    let player = &mut Player::start(data.path(), &format!("--bot 6 --seed {SEED} {options}"));
    shoot(player, "versus-countdown")?;
    player.press(Key::Char('b'));
    player.wait(30_000);
    shoot(player, "versus")?;
    player.press(Key::Left);
    player.wait(60_000);
    shoot(player, "versus-results")?;
    player.press(Key::Char('o'));
    shoot(player, "tetromino-settings")?;
    Ok(all.save_png(folder.join("games.png"))?)
}

fn play(player: &mut Player, game: &str, data: &Path) -> Result<(), Box<dyn Error>> {
    match game {
        "mines" => sweep(player, data),
        "wordsearch" => find_words(player)?,
        "tetromino" => {
            player.press(Key::Char('b'));
            (0..330).for_each(|_| player.wait(50));
        }
        "wordguess" => {
            for word in ["crane", "moist", "bulky"] {
                word.chars()
                    .for_each(|letter| player.press(Key::Char(letter)));
                player.press(Key::Enter);
                player.wait(2000);
            }
        }
        _ => {}
    }
    Ok(())
}

/// Works outward from the first click, as a person would.
fn sweep(player: &mut Player, data: &Path) {
    use mines_core::Pos;
    const EXPERT: (u16, u16) = (30, 16);
    player.press(Key::Char('3'));
    player.enter_seed(&SEED.to_string());
    player.click_cell(EXPERT, Pos::new(9, 8), Mouse::Left);
    let near = |pos: &Pos| (i32::from(pos.x) - 8).pow(2) + (i32::from(pos.y) - 9).pow(2) < 135;
    let game = player.game(data);
    for (mined, button) in [(true, Mouse::Right), (false, Mouse::Left)] {
        for pos in shut_cells(&game, mined).into_iter().filter(near) {
            player.click_cell(EXPERT, pos, button);
        }
    }
    player.wait(82_000);
}

fn find_words(player: &mut Player) -> Result<(), Box<dyn Error>> {
    use wordsearch_core::{Config, Game, Pos};
    let game = Game::new(Config::default(), SEED)?;
    let layout = wordsearch::Layout::new(player.app.area(), game.view(), Pos::new(0, 0));
    for word in game.puzzle().words().iter().step_by(3) {
        for (pos, down) in [(word.span.start, true), (word.span.end, false)] {
            player.point_at(layout.grid.square(pos).centre());
            player.app.mouse(Mouse::Left, down);
        }
        player.wait(9000);
    }
    Ok(())
}
