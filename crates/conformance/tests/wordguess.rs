//! The word-guessing game keeps the properties of every game.

conformance::suite!(replay::WordGuess, hint);
