//! The window, played as a person would play it.

mod data_folder;
mod driver;
mod every_game;
mod keyboard;
mod mahjong;
mod mines;
mod mines_results;
mod mishaps;
mod player;
mod real_window;
mod shell;
mod store;
mod tetromino;
mod viewer;
mod wordguess;
mod wordsearch;
