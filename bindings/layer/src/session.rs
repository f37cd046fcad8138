//! A game in play.

use parlour_game::{Action, Recorder, ShareCode, Status};

use crate::kind::look_up;
use crate::{Bound, Error, json};

/// A game of any kind, which records its replay. A call that fails changes nothing, and its error
/// is a message for the caller.
#[allow(clippy::missing_errors_doc)]
pub trait Session: Send {
    /// Applies an action in JSON, and gives the number of its events.
    fn apply(&mut self, action: &str) -> Result<usize, Error>;
    /// The same for a tick.
    fn tick(&mut self, millis: u32) -> Result<usize, Error>;
    /// The same for a frame, given each player's buttons.
    fn frame(&mut self, buttons: &[u16]) -> Result<usize, Error>;
    /// Whether it is won or lost.
    fn status(&self) -> Status;
    /// The part of this name, such as `view` or `save`. All but `text` are JSON.
    fn get(&self, part: &str) -> Result<String, Error>;
    /// The view to send to one player.
    fn seen_by(&self, player: u8) -> Result<String, Error>;
    /// The replay so far, as a file.
    fn replay(&self) -> Result<Vec<u8>, Error>;
    /// A fresh game on the same deal.
    fn retry(&self) -> Box<dyn Session>;
    /// A copy, with its replay.
    fn copy(&self) -> Box<dyn Session>;
}

#[derive(Clone)]
struct Playing<G: Bound> {
    recorder: Recorder<G>,
    /// Those of the latest action.
    events: Vec<G::Event>,
}

pub(crate) fn start<G: Bound>(recorder: Recorder<G>) -> Box<dyn Session> {
    let events = Vec::new();
    Box::new(Playing { recorder, events })
}

type Part<G> = fn(&G, &[<G as parlour_game::Game>::Event]) -> Result<String, Error>;

impl<G: Bound> Playing<G> {
    /// A seed and a checksum are always strings, since a number in JSON may not hold 64 bits.
    const PARTS: [(&str, Part<G>); 12] = [
        ("view", |game, _| json::write(game.view())),
        ("text", |game, _| Ok(game.view().to_string())),
        ("events", |_, events| json::write(events)),
        ("hint", |game, _| json::write(&game.hint())),
        ("hint_action", |game, _| {
            json::write(&game.hint().map(G::Action::from))
        }),
        ("hint_text", |game, _| {
            json::write(&game.hint().and_then(G::explain))
        }),
        ("outcome", |game, _| json::write(&game.outcome())),
        ("config", |game, _| json::write(&game.config())),
        ("seed", |game, _| {
            json::write(&game.seed().map(|seed| seed.to_string()))
        }),
        ("checksum", |game, _| {
            json::write(&game.checksum().to_string())
        }),
        ("share_code", |game, _| {
            json::write(&ShareCode::of(game).map(|code| code.to_string()))
        }),
        ("save", |game, _| json::write(game)),
    ];

    fn play(&mut self, action: G::Action) -> Result<usize, Error> {
        let events = self.recorder.apply(action)?;
        self.events.clear();
        self.events.extend(events);
        Ok(self.events.len())
    }
}

impl<G: Bound> Session for Playing<G> {
    fn apply(&mut self, action: &str) -> Result<usize, Error> {
        self.play(json::read("action", action)?)
    }

    fn tick(&mut self, millis: u32) -> Result<usize, Error> {
        self.play(G::Action::tick(millis).ok_or("this game's time comes in frames, not in ticks")?)
    }

    fn frame(&mut self, buttons: &[u16]) -> Result<usize, Error> {
        let fault = || match G::Action::tick(0) {
            Some(_) => "this game's time comes in ticks, not in frames",
            None => "a frame needs one set of buttons for each player",
        };
        self.play(G::frame(buttons).ok_or_else(fault)?)
    }

    fn status(&self) -> Status {
        self.recorder.game().outcome().status
    }

    fn get(&self, part: &str) -> Result<String, Error> {
        look_up("part", part, &Self::PARTS)?(self.recorder.game(), &self.events)
    }

    fn seen_by(&self, player: u8) -> Result<String, Error> {
        json::write(&self.recorder.game().seen_by(player))
    }

    fn replay(&self) -> Result<Vec<u8>, Error> {
        Ok(self.recorder.replay().to_bytes()?)
    }

    fn retry(&self) -> Box<dyn Session> {
        start(Recorder::new(self.recorder.game().retry()))
    }

    fn copy(&self) -> Box<dyn Session> {
        Box::new(self.clone())
    }
}
