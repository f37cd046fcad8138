//! What every Parlour game keeps, written once against [`parlour_game::Game`]: properties, and the
//! games and saves that earlier releases recorded.
//!
//! Runs are seeded, so a failure repeats. For a longer or a different search:
//!
//! ```sh
//! PROPTEST_CASES=10000 PROPTEST_RNG_SEED=7 cargo test -p conformance mines::
//! ```

pub mod fixtures;
#[cfg(feature = "properties")]
mod properties;

#[cfg(feature = "properties")]
pub use properties::*;

/// The manual's code runs as tests here, where every game is at hand.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/integration.md")]
#[doc = include_str!("../../../docs/score-server.md")]
struct Manual;
