//! Lets the built-in player clear a board: `cargo run -p mines-core --example mines`.

use mines_core::{Config, Game, Player};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Config::beginner().no_guess(), 42)?;
    // The player sees only the view, as a person would.
    while let Some(action) = Player::Fast.next_action(game.view()) {
        let events = game.apply(action)?;
        println!("{action:?} brought {} events", events.len());
    }
    println!("{}{:?}", game.view(), game.status());
    Ok(())
}
