//! The file formats.

mod grid;
mod mbf;

pub use grid::GridError;
pub use mbf::MbfError;
