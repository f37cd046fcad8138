//! How each game is played in the runs.

mod mahjong;
mod mines;
mod shell;
mod tetromino;
mod wordguess;
mod wordsearch;
