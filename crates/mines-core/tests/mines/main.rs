//! The tests of Minesweeper, in one binary.

mod analysis;
mod board;
mod corpus;
mod difficulty;
mod game;
mod generate;
mod model;
mod rate;
mod review;
mod save;
mod statistics;
