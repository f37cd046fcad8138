//! Checks every fixture. Bare WebAssembly cannot print, so the exit code has a bit for each game
//! that fails.

use std::process::ExitCode;

fn main() -> ExitCode {
    let mut failed = 0;
    for (index, game) in replay::FIXTURES.iter().enumerate() {
        match (game.check_seeds)().and_then(|()| (game.check_saves)()) {
            Ok(()) => println!("{}: as recorded", game.name),
            Err(error) => {
                println!("{}: {error}", game.name);
                failed |= 1 << index;
            }
        }
    }
    ExitCode::from(failed)
}
