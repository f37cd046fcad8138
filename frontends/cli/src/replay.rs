//! `replay check`, written once for all games.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, bail};
use parlour_game::{Portable, Replay, ShareCode, game_of};
use serde::Serialize;

use crate::standing::Standing;
use crate::{Output, Record, Seed};

#[derive(Debug, clap::Subcommand)]
pub enum Verb {
    /// Play a replay of any game, and say how it ends and whether it is ranked
    Check {
        /// A replay, as `play --record` writes it; - is standard input
        file: PathBuf,
        #[command(flatten)]
        output: Output,
    },
}

#[derive(Serialize)]
pub struct Checked {
    game: &'static str,
    #[serde(flatten)]
    outcome: Standing,
    ranked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    seed: Option<Seed>,
    code: Option<String>,
}

impl Verb {
    pub fn run(self) -> Result<()> {
        let Self::Check { file, output } = self;
        output.print(|| {
            Ok(parlour_files::parse_bytes(&file, |bytes| {
                check_any(&bytes)
            })?)
        })
    }
}

fn check_any(file: &[u8]) -> Result<Checked> {
    let name = game_of(file)?;
    let games = [
        checker::<mines_core::Game>(),
        checker::<wordsearch_core::Game>(),
        checker::<tetromino_core::Game>(),
        checker::<tetromino_core::versus::Match>(),
        checker::<mahjong_core::Game>(),
        checker::<shell_core::Game>(),
        checker::<wordguess_core::Game>(),
    ];
    match games.iter().find(|(known, _)| *known == name) {
        Some((_, check)) => check(file),
        None => {
            let name = String::from_iter(name.chars().take(32));
            bail!("the replay is of {name:?}, a game that this release does not have")
        }
    }
}

type Check = fn(&[u8]) -> Result<Checked>;

fn checker<G: Portable>() -> (&'static str, Check) {
    (G::NAME, |file| {
        let replay = Replay::<G>::from_bytes(file)?;
        let verdict = replay.check()?;
        Ok(Checked {
            game: G::NAME,
            outcome: verdict.outcome.into(),
            ranked: verdict.is_ranked(),
            reason: verdict.unranked.map(|reason| reason.to_string()),
            seed: replay.start().seed().map(Seed),
            code: ShareCode::of(replay.start()).map(|code| code.to_string()),
        })
    })
}

impl Record for Checked {}

impl fmt::Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}  {}", self.game, self.outcome)?;
        if let Some(seed) = self.seed {
            write!(f, "  seed {seed}")?;
        }
        if let Some(code) = &self.code {
            write!(f, "  code {code}")?;
        }
        match &self.reason {
            Some(reason) => write!(f, "\nnot ranked: {reason}"),
            None => write!(f, "\nranked"),
        }
    }
}
