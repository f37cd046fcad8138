//! Records fixtures for every game: `cargo run -p conformance --example record -- FOLDER`.

use std::error::Error;
use std::path::PathBuf;

use conformance::record;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("name a folder")?);
    record::<mines_core::Game>(&folder)?;
    record::<wordsearch_core::Game>(&folder)?;
    record::<tetromino_core::Game>(&folder)?;
    record::<tetromino_core::versus::Match>(&folder)?;
    record::<mahjong_core::Game>(&folder)?;
    record::<shell_core::Game>(&folder)?;
    record::<wordguess_core::Game>(&folder)?;
    Ok(())
}
