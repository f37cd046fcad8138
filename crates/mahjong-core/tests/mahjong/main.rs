//! The tests of Mahjong solitaire, in one binary.

mod naive;
mod turtles;

mod corpus;
mod deal;
mod game;
mod layout;
mod save;
mod search;
mod solve;
