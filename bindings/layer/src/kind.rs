//! What can be done with a kind of game before one is in play.

use std::marker::PhantomData;
use std::time::Duration;

use parlour_game::{Action, Playback, Recorder, Replay, ShareCode, Verdict};
use serde::Serialize;

use crate::session::{Session, start};
use crate::{Bound, Error, Visitor, each_game, json};

/// One of the games. Every error is a message for the caller, and all text is JSON unless it is a
/// name or a share code.
#[allow(clippy::missing_errors_doc)]
pub trait Kind {
    /// The game that a config and a seed give.
    fn deal(&self, config: &str, seed: u64) -> Result<Box<dyn Session>, Error>;
    /// The game in a save.
    fn load(&self, save: &str) -> Result<Box<dyn Session>, Error>;
    /// The game that a share code gives.
    fn open_share_code(&self, code: &str) -> Result<Box<dyn Session>, Error>;
    /// The game at the end of a replay, which goes on recording it.
    fn resume(&self, replay: &[u8]) -> Result<Box<dyn Session>, Error>;
    /// The game at a moment of a replay.
    fn seek(&self, replay: &[u8], time: Duration) -> Result<Box<dyn Session>, Error>;
    /// A replay's [`Verdict`], and its `duration_millis`.
    fn check(&self, replay: &[u8]) -> Result<String, Error>;
    /// What the generator makes of a config and a seed.
    fn generate(&self, config: &str, seed: u64) -> Result<String, Error>;
    /// The config of this name.
    fn preset(&self, name: &str) -> Result<String, Error>;
    /// The [role](parlour_game::Role) of an action.
    fn role(&self, action: &str) -> Result<String, Error>;
    /// The bit of the button of this name.
    fn button(&self, name: &str) -> Result<u16, Error>;
}

/// The game of this [name](parlour_game::Game::NAME).
///
/// # Errors
///
/// If this build has none.
pub fn find(name: &str) -> Result<&'static dyn Kind, Error> {
    struct All(Vec<(&'static str, &'static dyn Kind)>);
    impl Visitor for All {
        fn visit<G: Bound>(&mut self) {
            self.0.push((G::NAME, &KindOf::<G>(PhantomData)));
        }
    }
    let mut all = All(Vec::new());
    each_game(&mut all);
    look_up("game", name, &all.0)
}

/// The value of this name, or a message that lists the names.
pub(crate) fn look_up<T: Copy>(what: &str, name: &str, all: &[(&str, T)]) -> Result<T, Error> {
    let found = all.iter().find(|(known, _)| *known == name);
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names = Vec::from_iter(all.iter().map(|&(known, _)| known)).join(", ");
        let names = if all.is_empty() { "none" } else { &names };
        format!("there is no {what} called \"{name}\": there are {names}").into()
    })
}

struct KindOf<G>(PhantomData<G>);

impl<G: Bound> Kind for KindOf<G> {
    fn deal(&self, config: &str, seed: u64) -> Result<Box<dyn Session>, Error> {
        let game = G::new(json::read("config", config)?, seed)?;
        Ok(start(Recorder::new(game)))
    }

    fn load(&self, save: &str) -> Result<Box<dyn Session>, Error> {
        Ok(start(Recorder::<G>::new(json::read("save", save)?)))
    }

    fn open_share_code(&self, code: &str) -> Result<Box<dyn Session>, Error> {
        Ok(start(Recorder::new(code.parse::<ShareCode<G>>()?.deal()?)))
    }

    fn resume(&self, replay: &[u8]) -> Result<Box<dyn Session>, Error> {
        Ok(start(Recorder::<G>::resume(Replay::from_bytes(replay)?)?))
    }

    fn seek(&self, replay: &[u8], time: Duration) -> Result<Box<dyn Session>, Error> {
        let mut playback = Playback::<G>::new(Replay::from_bytes(replay)?)?;
        playback.seek(time);
        Ok(start(Recorder::new(playback.game().clone())))
    }

    fn check(&self, replay: &[u8]) -> Result<String, Error> {
        #[derive(Serialize)]
        struct Checked {
            verdict: Verdict,
            duration_millis: u64,
        }
        let replay = Replay::<G>::from_bytes(replay)?;
        json::write(&Checked {
            verdict: replay.check()?,
            duration_millis: replay.duration().as_nanos().div_ceil(1_000_000) as u64,
        })
    }

    fn generate(&self, config: &str, seed: u64) -> Result<String, Error> {
        json::write(&G::generate(&json::read("config", config)?, seed)?)
    }

    fn preset(&self, name: &str) -> Result<String, Error> {
        json::write(&look_up("preset", name, G::PRESETS)?())
    }

    fn role(&self, action: &str) -> Result<String, Error> {
        json::write(&json::read::<G::Action>("action", action)?.role())
    }

    fn button(&self, name: &str) -> Result<u16, Error> {
        look_up("button", name, &G::buttons())
    }
}
