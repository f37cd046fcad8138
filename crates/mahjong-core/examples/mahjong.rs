//! Plays carelessly until no move is left, then goes back and wins by following hints.

use mahjong_core::{Action, Config, Difficulty, Game, Status};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Config::turtle().difficulty(Difficulty::Hard), 42)?;
    while let Some(pair) = { game.view().moves().next() } {
        game.apply(Action::Remove(pair))?;
    }
    if game.status() == Status::Stuck {
        let (left, back) = (game.view().pairs_left(), game.way_back()?);
        println!("Stuck with {left} pairs left. The game was lost {back} moves ago.");
        game.undo_to_winnable()?;
    }
    while let Some(hint) = game.hint() {
        game.apply(hint.into())?;
    }
    println!("{:?}", game.status());
    Ok(())
}
