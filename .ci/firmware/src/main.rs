//! Plays, saves and loads the two games that need no allocator. If either used one, this would
//! not link.
#![no_std]
#![no_main]

use core::hint::black_box;
use core::panic::PanicInfo;

fn blocks(buffer: &mut [u8]) -> Option<bool> {
    use tetromino_core::{Action, Buttons, Config, Game};
    let mut game = Game::new(Config::guideline(), black_box(1)).ok()?;
    game.apply(Action::Frame(black_box(Buttons::LEFT))).ok()?;
    game.apply(Action::Place(game.hint()?)).ok()?;
    Some(game == postcard::from_bytes(postcard::to_slice(&game, buffer).ok()?).ok()?)
}

fn versus(buffer: &mut [u8]) -> Option<bool> {
    use tetromino_core::versus::{Action, Config, Match};
    use tetromino_core::{Bot, Buttons, Pilot, Slot, Table};
    let mut game = Match::new(Config::default(), black_box(1)).ok()?;
    let bot = Pilot::new(Bot::level(3), [Slot::default(); 8]).buttons(&game.games()[1]);
    game.apply(Action::Frame(Table::of([Buttons::LEFT, bot])))
        .ok()?;
    Some(game == postcard::from_bytes(postcard::to_slice(&game, buffer).ok()?).ok()?)
}

fn shell(buffer: &mut [u8]) -> Option<bool> {
    use shell_core::{Action, Config, Game};
    let mut game = Game::new(Config::default(), black_box(1)).ok()?;
    game.apply(black_box(Action::Tick { millis: 16 })).ok()?;
    Some(game == postcard::from_bytes(postcard::to_slice(&game, buffer).ok()?).ok()?)
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    let buffer = &mut [0; 2048];
    loop {
        black_box((blocks(buffer), versus(buffer), shell(buffer)));
    }
}

#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    loop {}
}
