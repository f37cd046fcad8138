//! The tests of falling blocks, in one binary.

mod naive;
mod perfect_clear;
mod play;

mod bot;
mod corpus;
mod handling;
mod movegen;
mod pilot;
mod practice;
mod presets;
mod replay;
mod rules;
mod tables;
mod versus;
