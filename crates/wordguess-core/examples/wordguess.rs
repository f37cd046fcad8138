//! Lets the solver play a game: `cargo run -p wordguess-core --example wordguess`.

use wordguess_core::{Config, Game};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Config::default(), 42)?;
    while let Some(hint) = game.hint() {
        println!("{} answers fit; trying {}", hint.remaining.len(), hint.best);
        game.apply(hint.into())?;
    }
    println!("{}{}", game.view(), game.view().share());
    Ok(())
}
