//! The tests of Minesweeper, in one binary.

mod analysis;
mod board;
mod corpus;
mod game;
mod generate;
mod model;
mod rate;
mod save;
