//! The tests of reading and writing files, in one binary.

mod read;
mod write;
