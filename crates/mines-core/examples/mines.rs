//! Lets the built-in bot clear a board: `cargo run -p mines-core --example mines`.

use mines_core::{Bot, Config, Game};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Config::beginner().no_guess(), 42)?;
    // The bot sees only the view, as a person would.
    while let Some(action) = Bot::Fast.pick(game.view()) {
        let events = game.apply(action)?;
        println!("{action:?} brought {} events", events.len());
    }
    println!("{}{:?}", game.view(), game.status());
    Ok(())
}
