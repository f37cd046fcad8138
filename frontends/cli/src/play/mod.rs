//! `GAME play`, written once for all games.

mod input;
mod report;
mod start;

use std::fmt::Display;
use std::path::PathBuf;

use anyhow::{Context, Result};
use parlour_files::{AtomicFile, Decoding, display_name, write_atomic};
use parlour_game::{Action, Portable, Recorder, ShareCode};

use crate::exit::is_closed_pipe;
use crate::{Output, Seed, usage};
use report::{Mistake, Turn};
use start::Start;

#[derive(Debug, clap::Args)]
pub struct Play {
    #[command(flatten)]
    start: Start,
    /// Write a replay to this file when play ends
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Follow hints to the end instead of reading actions; the game counts as helped
    #[arg(long)]
    auto: bool,
    /// Stop --auto after this many actions, since some games have no end
    #[arg(long, value_name = "N", default_value_t = 10_000, requires = "auto")]
    max_actions: u64,
    #[command(flatten)]
    decoding: Decoding,
    #[command(flatten)]
    output: Output,
}

/// A game in play, and what has been said of it.
struct Session<G: Portable> {
    recorder: Recorder<G>,
    has_shown_code: bool,
}

impl Play {
    /// Plays a `G`. A config that fails `check` is wrong usage.
    pub fn run<G: Portable, E: Display>(
        self,
        check: fn(&G::Config) -> Result<(), E>,
    ) -> Result<()> {
        self.run_with::<G>(|config| check(config).map_err(usage))
    }

    /// Plays a `G`, whose config `prepare` may change or refuse.
    pub fn run_with<G: Portable>(
        self,
        prepare: impl FnOnce(&mut G::Config) -> Result<()>,
    ) -> Result<()> {
        let (mut config, seed) = self.start.read::<G>()?;
        prepare(&mut config)?;
        let _open_pipe = self.try_record()?;
        let game = G::new(config, seed).with_context(|| format!("seed {seed}"))?;
        let mut session = Session {
            recorder: Recorder::new(game),
            has_shown_code: false,
        };
        let played = self.output.print_live(|out| {
            out.print(&session.turn(Some(Seed(seed)), None))?;
            if self.auto {
                return session.follow_hints(self.max_actions, |turn| out.print(turn));
            }
            input::for_each_action(self.decoding, |line, action| {
                let refused = |cause: G::ActionError| (cause.to_string(), Some(cause));
                let action = action.map_err(|error| (error, None));
                match action.and_then(|action| session.apply(action).map_err(refused)) {
                    Ok(turn) => out.print(&turn),
                    Err((error, cause)) => out.print(&Mistake { error, line, cause }),
                }
            })
        });
        // A program that has seen the end may close the pipe, and still wants its replay.
        if let Some(path) = &self.record
            && played.as_ref().err().is_none_or(is_closed_pipe)
        {
            let bytes = session.recorder.replay().to_bytes();
            write_atomic(
                path,
                bytes.with_context(|| display_name(path).into_owned())?,
            )?;
        }
        played
    }

    /// Fails before the game if the replay could not be stored after it. No draft is left to wait
    /// for so long, but a named pipe stays open, or its reader would see the end.
    fn try_record(&self) -> Result<Option<AtomicFile>> {
        let Some(path) = &self.record else {
            return Ok(None);
        };
        if path.as_os_str() == "-" || self.output.goes_to(path) {
            return Err(usage("--record needs a file of its own"));
        }
        let file = AtomicFile::create(path)?;
        Ok(file.draft_path().is_none().then_some(file))
    }
}

impl<G: Portable> Session<G> {
    fn apply(&mut self, action: G::Action) -> Result<Turn<'_, G>, G::ActionError> {
        let events = self.recorder.apply(action.clone())?;
        Ok(self.turn(None, Some((action, events))))
    }

    fn follow_hints(
        &mut self,
        max_actions: u64,
        mut print: impl FnMut(&Turn<G>) -> Result<()>,
    ) -> Result<()> {
        print(&self.apply(G::Action::mark_helped())?)?;
        for _ in 0..max_actions {
            let Some(hint) = self.recorder.game().hint() else {
                break;
            };
            print(&self.apply(hint.into())?)?;
        }
        Ok(())
    }

    fn turn(&mut self, seed: Option<Seed>, step: Option<(G::Action, G::Events)>) -> Turn<'_, G> {
        let game = self.recorder.game();
        let code = (!self.has_shown_code)
            .then(|| ShareCode::of(game))
            .flatten();
        self.has_shown_code |= game.origin().is_some();
        let (action, events) = step.unzip();
        Turn {
            seed,
            code: code.map(|code| code.to_string()),
            action,
            events: events.map(Vec::from_iter),
            view: game.view(),
            outcome: game.outcome().into(),
        }
    }
}
