//! The tests of falling blocks, in one binary.

mod naive;
mod play;

mod bot;
mod corpus;
mod generate;
mod handling;
mod replay;
mod rules;
