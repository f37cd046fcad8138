//! What `play` prints.

use std::fmt;

use parlour_game::Portable;
use serde::Serialize;

use crate::standing::Standing;
use crate::{Record, Seed};

/// The game at its start, or after an action.
#[derive(Serialize)]
#[serde(bound = "")]
pub struct Turn<'a, G: Portable> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<Seed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<G::Action>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub events: Option<Vec<G::Event>>,
    pub view: &'a G::View,
    #[serde(flatten)]
    pub outcome: Standing,
}

/// A line that is no action, or whose action the rules refuse.
#[derive(Serialize)]
pub struct Mistake<E> {
    pub error: String,
    pub line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<E>,
}

impl<G: Portable> Record for Turn<'_, G> {
    const IS_PARAGRAPH: bool = true;
}

impl<G: Portable> fmt::Display for Turn<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(seed) = self.seed {
            writeln!(f, "seed {seed}")?;
        }
        if let Some(code) = &self.code {
            writeln!(f, "code {code}")?;
        }
        if let Some(action) = &self.action {
            let json = serde_json::to_string(action).map_err(|_| fmt::Error)?;
            writeln!(f, "> {json}")?;
        }
        let view = self.view.to_string();
        write!(f, "{}\n{}", view.trim_end_matches('\n'), self.outcome)
    }
}

impl<E: Serialize> Record for Mistake<E> {
    const IS_PARAGRAPH: bool = true;
}

impl<E> fmt::Display for Mistake<E> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "error: line {}: {}", self.line, self.error)
    }
}
