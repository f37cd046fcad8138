//! How each game is played in the runs.

mod mines;
mod shell;
mod wordguess;
