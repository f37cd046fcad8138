//! Minesweeper in a terminal: `cargo run -p mines-core --example mines [SEED]`.

use std::error::Error;
use std::{env, io};

use mines_core::{Action, Config, Game, Pos, View};

const HELP: &str = "r X Y reveals, f X Y flags, c X Y chords, u undoes, q quits";

fn main() -> Result<(), Box<dyn Error>> {
    let seed = env::args().nth(1).map_or(Ok(42), |text| text.parse());
    let seed = seed.map_err(|_| "the seed must be a whole number")?;
    let mut game = Game::new(Config::beginner().no_guess(), seed)?;
    println!("{HELP}");
    draw(game.view());
    for line in io::stdin().lines() {
        let line = line?;
        match parse(&line).map(|action| game.apply(action)) {
            Some(Ok(_events)) => draw(game.view()),
            Some(Err(refusal)) => println!("{refusal}"),
            None if line.trim() == "q" => break,
            None => println!("{HELP}"),
        }
    }
    Ok(())
}

fn parse(line: &str) -> Option<Action> {
    let pos = |x: &str, y: &str| Some(Pos::new(x.parse().ok()?, y.parse().ok()?));
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["r", x, y] => pos(x, y).map(Action::Reveal),
        ["f", x, y] => pos(x, y).map(Action::CycleMark),
        ["c", x, y] => pos(x, y).map(Action::Chord),
        ["u"] => Some(Action::Undo),
        _ => None,
    }
}

fn draw(view: &View) {
    let columns: String = (0..view.width()).map(|x| format!(" {x}")).collect();
    println!("\n   {columns}");
    for (y, row) in view.rows().enumerate() {
        let cells: String = row.iter().map(|cell| format!(" {cell}")).collect();
        println!("{y} |{cells}");
    }
    println!("{:?}. Mines left: {}", view.status(), view.mines_left());
}
