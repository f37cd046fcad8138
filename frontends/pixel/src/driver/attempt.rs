//! One try at a puzzle, and how it is saved.

use parlour_game::{Game, Portable, Recorder, Replay, ShareCode};
use serde::{Deserialize, Deserializer, Serialize};

/// A game with its recording. Here and in a save, games are boxed: a match is 15 KB, and the copies
/// that moves leave in a debug build would overflow the stack.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "G: Portable", from = "Stored<G>", into = "Stored<G>")]
pub struct Attempt<G: Game> {
    pub recorder: Box<Recorder<G>>,
    /// Whether the window drew the deal, and the player has seen it nowhere else.
    pub ranked: bool,
    /// Whether the player has yet to do anything, so that there is nothing to lose.
    pub untouched: bool,
    /// Whether the deal comes from a save, and so perhaps from a release whose seed gave another.
    pub is_loaded: bool,
}

/// Format 1 has only `game`. It does not tell whether the seed was typed, so that is not ranked.
#[derive(Serialize, Deserialize)]
#[serde(bound = "G: Portable")]
struct Stored<G: Game> {
    game: Box<G>,
    #[serde(default)]
    ranked: bool,
    #[serde(default)]
    untouched: bool,
    #[serde(default, deserialize_with = "if_readable")]
    replay: Option<Box<Replay<G>>>,
}

/// The `data` of `save.json`. The aliases are each game's name for its settings in format 1.
#[derive(Serialize, Deserialize)]
#[serde(bound(serialize = "G: Portable, T: Serialize"))]
#[serde(bound(deserialize = "G: Portable, T: Default + Deserialize<'de>"))]
pub struct Save<G: Game, T> {
    #[serde(flatten)]
    pub current: Attempt<G>,
    #[serde(default)]
    pub previous: Vec<Attempt<G>>,
    /// The last game that was played to its end.
    #[serde(default, deserialize_with = "if_readable")]
    pub last: Option<Box<Replay<G>>>,
    #[serde(default, alias = "switches", alias = "light", alias = "hard")]
    pub settings: T,
    /// The one previous game that format 1 can have.
    #[serde(default, skip_serializing)]
    pub aside: Option<Box<G>>,
}

impl<G: Game> Attempt<G> {
    pub fn new(game: G, ranked: bool) -> Self {
        Self {
            recorder: Box::new(Recorder::new(game)),
            ranked,
            untouched: true,
            is_loaded: false,
        }
    }

    pub fn game(&self) -> &G {
        self.recorder.game()
    }
}

impl<G: Portable> Attempt<G> {
    /// Dealing again may take seconds, so only a loaded game is checked.
    pub fn share_code(&self) -> Option<ShareCode<G>> {
        if self.is_loaded {
            return ShareCode::of(self.game());
        }
        (self.game().origin()).map(|(config, seed)| ShareCode::new(config, seed))
    }
}

/// A replay that has outgrown its limits must not take the game with it.
fn if_readable<'de, G: Portable, D: Deserializer<'de>>(
    from: D,
) -> Result<Option<Box<Replay<G>>>, D::Error> {
    Ok(serde_json::from_value(Deserialize::deserialize(from)?).ok())
}

impl<G: Game> From<Stored<G>> for Attempt<G> {
    fn from(stored: Stored<G>) -> Self {
        let resumed = stored
            .replay
            .and_then(|it| Recorder::resume(*it).ok().map(Box::new));
        let resumed = resumed.filter(|recorder| *recorder.game() == *stored.game);
        Self {
            recorder: resumed.unwrap_or_else(|| Box::new(Recorder::new(*stored.game))),
            ranked: stored.ranked,
            untouched: stored.untouched,
            is_loaded: true,
        }
    }
}

impl<G: Game> From<Attempt<G>> for Stored<G> {
    fn from(attempt: Attempt<G>) -> Self {
        Self {
            game: Box::new(attempt.game().clone()),
            ranked: attempt.ranked,
            untouched: attempt.untouched,
            replay: Some(Box::new(attempt.recorder.replay())),
        }
    }
}
