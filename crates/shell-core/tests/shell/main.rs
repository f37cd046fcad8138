//! The tests of the shell game, in one binary.

mod fairness;
mod motion;
mod rules;
