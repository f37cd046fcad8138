//! Makes a puzzle, and plays it to the end by its hints.

use wordsearch_core::{Config, Game};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Config::common(), 42)?;
    println!("{}", game.view().grid());
    while let Some(hint) = game.hint() {
        game.apply(hint.into())?;
        let word = &game.view().words()[hint.word].text;
        println!("{word}: {} to {}", hint.span.start, hint.span.end);
    }
    println!("{:?}", game.status());
    Ok(())
}
