//! The fixtures, built in so that a platform with no files can check them.

use std::error::Error;

use crate::{Core, Course, Recording};

type Checked = Result<(), Box<dyn Error>>;

/// One game's fixtures.
pub struct Fixtures {
    /// The game's name, which is also its folder.
    pub name: &'static str,
    /// Whether each seed still gives the recorded game.
    pub check_seeds: fn() -> Checked,
    /// Whether the saves of format 1 still load and play on, and a later format is refused.
    pub check_saves: fn() -> Checked,
}

macro_rules! fixtures {
    ($core:ident, $name:literal) => {
        Fixtures {
            name: $name,
            check_seeds: || check_seeds::<crate::$core>(fixtures!(@file $name, "seeds.json")),
            check_saves: || {
                check_saves::<crate::$core>(
                    fixtures!(@file $name, "format-1/save.json"),
                    fixtures!(@file $name, "format-1/save.postcard"),
                    fixtures!(@file $name, "format-1/course.json"),
                )
            },
        }
    };
    (@file $name:literal, $file:literal) => {
        include_bytes!(concat!("../fixtures/", $name, "/", $file))
    };
}

/// Every game's fixtures.
pub const FIXTURES: &[Fixtures] = &[
    fixtures!(Mines, "mines"),
    fixtures!(WordSearch, "wordsearch"),
    fixtures!(Tetromino, "tetromino"),
    fixtures!(Mahjong, "mahjong"),
    fixtures!(Shell, "shell"),
    fixtures!(WordGuess, "wordguess"),
];

fn check_seeds<C: Core>(lines: &[u8]) -> Checked {
    let recordings = serde_json::Deserializer::from_slice(lines).into_iter::<Recording<C>>();
    for (line, recording) in (1..).zip(recordings) {
        let Recording {
            config,
            seed,
            course,
        } = recording?;
        let checked = course.check(C::new_game(config, seed)?);
        checked.map_err(|error| format!("line {line}: {error}"))?;
    }
    Ok(())
}

fn check_saves<C: Core>(json: &[u8], binary: &[u8], course: &[u8]) -> Checked {
    let game: C::Game = serde_json::from_slice(json)?;
    if postcard::from_bytes::<C::Game>(binary)? != game {
        return Err("the two saves load as different games".into());
    }
    serde_json::from_slice::<Course<C>>(course)?.check(game)?;

    let newer = serde_json::from_str::<C::Game>(r#"{"version": 99, "unheard_of": []}"#);
    if !newer.is_err_and(|error| error.to_string().contains("format version 99")) {
        return Err("a newer format is not refused by name".into());
    }
    match postcard::from_bytes::<C::Game>(&[&[99], &binary[1..]].concat()) {
        Ok(_) => Err("a newer format is not refused in postcard".into()),
        Err(_) => Ok(()),
    }
}
