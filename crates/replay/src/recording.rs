//! Actions, with a digest of all that came of them.

use serde::{Deserialize, Serialize};

use crate::Core;

/// A game from its config and seed on.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Recording<C: Core> {
    /// What the game was made with.
    pub config: C::Config,
    /// Its seed.
    #[serde(with = "parlour_seed::portable")]
    pub seed: u64,
    /// How it went.
    pub course: Course<C>,
}

/// Some actions, refused ones too, and what they led to.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Course<C: Core> {
    /// A hash of the first view, each action's events, and the last view.
    pub digest: String,
    /// In order.
    pub actions: Vec<C::Action>,
}

impl<C: Core> Course<C> {
    /// Plays `actions`, and notes what comes of them.
    pub fn record(mut game: C::Game, actions: Vec<C::Action>) -> Self {
        let mut seen = vec![json(&C::owned_view(&game))];
        for action in actions.iter().cloned() {
            let events = C::apply(&mut game, action).ok().map(Vec::from_iter);
            seen.push(json(&events));
        }
        seen.push(json(&C::owned_view(&game)));
        let digest = format!("{:016x}", parlour_seed::from_text(&seen.join("\n")));
        Self { digest, actions }
    }

    /// Plays the actions again.
    ///
    /// # Errors
    ///
    /// If something else comes of them.
    pub fn check(self, game: C::Game) -> Result<(), String> {
        match Self::record(game, self.actions).digest {
            digest if digest == self.digest => Ok(()),
            digest => Err(format!("the digest is {digest}, and not {}", self.digest)),
        }
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every value is written as JSON")
}
