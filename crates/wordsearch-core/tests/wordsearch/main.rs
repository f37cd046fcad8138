//! The tests of word searches, in one binary.

mod judge;

mod deck;
mod generate;
mod languages;
mod play;
mod words;
