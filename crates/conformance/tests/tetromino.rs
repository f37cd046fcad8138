//! Falling blocks keeps the properties of every game.

conformance::suite!(replay::Tetromino, hint);
