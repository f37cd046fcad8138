//! The tests of the `parlour` command, in one binary.

mod parlour;

mod book;
mod command;
mod jobs;
mod languages;
mod limits;
mod mahjong;
mod mines;
mod mines_videos;
mod play;
mod shell;
mod tetromino;
mod users_files;
mod wordguess;
mod wordsearch;
