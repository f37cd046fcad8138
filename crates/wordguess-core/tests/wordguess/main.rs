//! The tests of word guessing, in one binary.

mod corpus;
mod daily;
mod languages;
mod rules;
mod solve;
