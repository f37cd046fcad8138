//! The shell game keeps the properties of every game.

conformance::suite!(replay::Shell);
