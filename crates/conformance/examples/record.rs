//! Records fixtures for every game: `cargo run -p conformance --example record -- FOLDER`.

use std::error::Error;
use std::path::PathBuf;

use conformance::record;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder")?);
    record::<replay::Mines>(&folder.join("mines"))?;
    record::<replay::WordSearch>(&folder.join("wordsearch"))?;
    record::<replay::Tetromino>(&folder.join("tetromino"))?;
    record::<replay::Mahjong>(&folder.join("mahjong"))?;
    record::<replay::Shell>(&folder.join("shell"))?;
    record::<replay::WordGuess>(&folder.join("wordguess"))?;
    Ok(())
}
