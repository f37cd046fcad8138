//! How each game is played in the runs.

mod mahjong;
mod mines;
mod shell;
mod tetromino;
mod versus;
mod wordguess;
mod wordsearch;
