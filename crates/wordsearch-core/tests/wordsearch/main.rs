//! The tests of word searches, in one binary.

mod judge;

mod generate;
mod play;
mod words;
