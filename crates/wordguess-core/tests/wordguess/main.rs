//! The tests of word guessing, in one binary.

mod corpus;
mod rules;
mod solve;
