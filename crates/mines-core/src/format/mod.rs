//! The file formats.

mod grid;
mod mbf;
mod mine;

pub use grid::GridError;
pub use mbf::MbfError;
pub use mine::PositionError;
