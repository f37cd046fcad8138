//! Games whose values can be stored and sent.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Game, View};

/// A value that serde writes and reads.
pub trait Data: Serialize + DeserializeOwned {}

impl<T: Serialize + DeserializeOwned> Data for T {}

/// A [`Game`] that serde writes and reads, with all that goes in and out of it. Each Parlour game
/// is one with its `serde` feature.
pub trait Portable:
    Data
    + Game<
        Config: Data + Default,
        Action: Data,
        Event: Data,
        View: Data + View<Hint: Data>,
        GenerateError: Serialize,
        ActionError: Data,
    >
{
}

impl<G> Portable for G where
    G: Data
        + Game<
            Config: Data + Default,
            Action: Data,
            Event: Data,
            View: Data + View<Hint: Data>,
            GenerateError: Serialize,
            ActionError: Data,
        >
{
}
