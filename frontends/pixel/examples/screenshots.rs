//! Plays a scripted game, and writes a picture of each screen into a folder.
//!
//! `cargo run -p parlour-pixel --example screenshots -- FOLDER [OPTIONS FOR THE WINDOW]`

#[path = "../tests/player/mod.rs"]
mod player;

use std::error::Error;
use std::path::PathBuf;

use mines_core::Pos;
use parlour_pixel::{Key, Mouse};
use player::{Player, shut_cells};

const EXPERT: (u16, u16) = (30, 16);

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or("name a folder for the pictures")?);
    let options = arguments.collect::<Vec<_>>().join(" ");
    std::fs::create_dir_all(&folder)?;
    let shoot = |player: &mut Player, name: &str| {
        player.app.pointer(-1.0, -1.0);
        player
            .app
            .frame()
            .pixmap()
            .save_png(folder.join(name).with_extension("png"))
    };
    let data = tempfile::tempdir()?;
    shoot(&mut Player::start(data.path(), &options), "menu")?;

    let player = &mut Player::start(
        data.path(),
        &format!("--level expert --seed 2026 {options}"),
    );
    player.click_cell(EXPERT, Pos::new(9, 8), Mouse::Left);
    // Works outward from the first click, as a person would.
    let near = |pos: &Pos| (i32::from(pos.x) - 8).pow(2) + (i32::from(pos.y) - 9).pow(2) < 135;
    let game = player.game(data.path());
    for (mined, button) in [(true, Mouse::Right), (false, Mouse::Left)] {
        for pos in shut_cells(&game, mined).into_iter().filter(near) {
            player.click_cell(EXPERT, pos, button);
        }
    }
    player.wait(82_000);
    shoot(player, "mines")?;
    player.press(Key::Char('h'));
    shoot(player, "hint")?;
    player.press(Key::Char('p'));
    shoot(player, "chances")?;
    player.press(Key::Char('p'));
    player.press(Key::F(1));
    shoot(player, "help")?;
    player.press(Key::Escape);

    let game = player.game(data.path());
    player.click_cell(EXPERT, shut_cells(&game, false)[0], Mouse::Right);
    player.click_cell(EXPERT, shut_cells(&game, true)[20], Mouse::Left);
    shoot(player, "lost")?;
    player.press(Key::Char('c'));
    player.answer(&["100", "100", "99999"]);
    shoot(player, "custom")?;
    player.answer(&["100", "100", "1500"]);
    player.press(Key::Space);
    player.press(Key::Char('g'));
    shoot(player, "large")?;

    player.press(Key::Char('1'));
    player.press(Key::Space);
    player.wait(20_000);
    let game = player.game(data.path());
    player.clear(&game);
    shoot(player, "record")?;
    player.answer(&["Zoë Ωμέγα Юля"]);
    Ok(shoot(player, "won")?)
}
