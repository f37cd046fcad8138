//! The word search keeps the properties of every game.

conformance::suite!(replay::WordSearch, hint);
