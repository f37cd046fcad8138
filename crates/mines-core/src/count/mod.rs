//! Exact model counting on a [`Frontier`](crate::frontier::Frontier): all the ways in which the
//! mines can lie, compiled to a decision diagram and then counted.

mod diagram;
mod sweep;
mod tally;
mod weight;

pub use diagram::Limit;
pub(crate) use diagram::{Diagram, Failure};
pub use tally::Chance;
pub(crate) use tally::{Tally, tally};
pub(crate) use weight::{Weight, Wide};
