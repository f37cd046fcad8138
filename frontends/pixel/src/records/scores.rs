//! The best result in each kind of game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Table;
use crate::Document;

/// The best result in each kind of game.
#[derive(Default, Serialize, Deserialize)]
pub struct Scores {
    best: BTreeMap<String, u64>,
}

/// One game's result.
pub struct Score {
    /// The kind of game.
    pub kind: String,
    /// Points, or the milliseconds of a race.
    pub value: u64,
    /// Which results beat it.
    pub better: Better,
}

/// Which way results improve.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Better {
    /// As points do.
    Higher,
    /// As the time of a race does.
    Lower,
}

impl Document for Scores {
    const VERSION: u32 = 1;
}

impl Table for Scores {
    type Result = Score;

    fn add(&mut self, score: &Score) {
        if self.is_beaten_by(score) {
            self.best.insert(score.kind.clone(), score.value);
        }
    }
}

impl Scores {
    /// The best result in this kind of game, if it has been played.
    pub fn best(&self, kind: &str) -> Option<u64> {
        self.best.get(kind).copied()
    }

    /// Whether `score` would be a new best.
    pub fn is_beaten_by(&self, score: &Score) -> bool {
        self.best(&score.kind)
            .is_none_or(|best| match score.better {
                Better::Higher => score.value > best,
                Better::Lower => score.value < best,
            })
    }
}
