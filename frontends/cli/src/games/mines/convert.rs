use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ValueEnum;
use mines_video::{GameId, Video};
use parlour_files::{Decoding, display_name};

use super::load::{Played, load, load_game};
use crate::{Output, usage};

#[derive(Debug, clap::Args)]
pub struct Convert {
    /// A video (EVF, AVF or RMV) or a replay, or for game IDs any file of boards; `-` is standard input
    file: PathBuf,
    /// The player's name, for EVF [default: the video's]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[command(flatten)]
    decoding: Decoding,
    #[command(flatten)]
    output: Output<Target>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
enum Target {
    /// A video in EVF 4
    #[default]
    Evf,
    /// A Parlour replay
    Replay,
    /// A game ID of Tatham's Mines for each board
    Tatham,
}

impl Convert {
    pub fn run(self) -> Result<()> {
        if self.output.goes_to(&self.file) {
            return Err(usage(
                "-o names the file that is converted, which would be lost",
            ));
        }
        if self.output.is_unnamed_format() {
            return Err(usage("name the file .evf or .replay, or give --format"));
        }
        let target = self.output.format();
        self.output.write(|sink| {
            match target {
                Target::Evf => sink.refuse_terminal("evf")?,
                Target::Replay => sink.refuse_terminal("replay")?,
                Target::Tatham => {}
            }
            Ok(sink.write_all(&self.converted(target)?)?)
        })
    }

    fn converted(&self, target: Target) -> Result<Vec<u8>> {
        let game = || load_game(&self.file, self.decoding);
        let name = || display_name(&self.file).into_owned();
        match target {
            Target::Evf => {
                let mut video = match game()? {
                    Played::Video(video) => *video,
                    Played::Replay(replay) => Video::from_replay(&replay).with_context(name)?,
                };
                video.credits.player = self.player.clone().unwrap_or(video.credits.player);
                Ok(video.to_evf())
            }
            Target::Replay => game()?.replay().to_bytes().with_context(name),
            Target::Tatham => {
                let lines = load(&self.file, self.decoding)?.into_iter().map(|it| {
                    let (board, start) = (it.board, it.start);
                    format!("{}\n", GameId { board, start })
                });
                Ok(String::from_iter(lines).into())
            }
        }
    }
}
