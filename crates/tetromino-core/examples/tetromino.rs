//! The bot plays a 40-line sprint, one input at a time.

use std::error::Error;

use tetromino_core::{Action, Config, Event, Game, Goal};

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(Config::guideline().goal(Goal::SPRINT), 2026)?;
    while let Some(placement) = game.hint() {
        let inputs = game
            .view()
            .inputs(placement)
            .ok_or("a hint can be reached")?;
        for &input in &inputs {
            for event in game.apply(Action::Step(input))? {
                if let Event::Cleared(clear) = event {
                    println!("piece {}: {clear}", game.view().pieces());
                }
            }
        }
    }
    let view = game.view();
    println!("{view}{:?}, with {} points", view.status(), view.score());
    Ok(())
}
