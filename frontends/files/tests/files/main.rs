//! The tests of reading and writing files, in one binary.

mod list;
mod read;
mod write;
