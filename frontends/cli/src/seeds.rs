use std::fmt;
use std::io::{self, Write};
use std::num::NonZeroU64;

use anyhow::{Context, Result};
use serde::Serialize;

/// A seed as records hold it: in JSON a number, or a string from 2^53 up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Seed(#[serde(with = "parlour_seed::portable")] pub u64);

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The flags `--seed` and `--count`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Seeds {
    /// The first seed [default: picked at random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many to make, from the seeds N, N+1 and so on
    #[arg(long, value_name = "K", default_value = "1")]
    count: NonZeroU64,
}

impl Seeds {
    /// How many seeds were asked for; at least one.
    pub fn count(self) -> u64 {
        self.count.get()
    }

    /// The seeds, for output that shows them.
    ///
    /// # Errors
    /// If no seed was given and the system has no randomness.
    pub fn pick(self) -> Result<impl Iterator<Item = Seed>> {
        Ok(self.from(given_or_random(self.seed)?))
    }

    /// The seeds, for output that does not show them: a random first seed goes to standard error.
    ///
    /// # Errors
    /// If no seed was given and the system has no randomness.
    pub fn pick_and_report(self) -> Result<impl Iterator<Item = Seed>> {
        let first = given_or_random(self.seed)?;
        if self.seed.is_none() {
            // A closed standard error must not stop the work.
            let _ = writeln!(io::stderr(), "seed {first}");
        }
        Ok(self.from(first))
    }

    fn from(self, first: u64) -> impl Iterator<Item = Seed> {
        (0..self.count()).map(move |offset| Seed(first.wrapping_add(offset)))
    }
}

/// The value of `--seed`, or else one below 2^32.
pub(crate) fn given_or_random(seed: Option<u64>) -> Result<u64> {
    match seed {
        Some(seed) => Ok(seed),
        None => getrandom::u32()
            .map(u64::from)
            .context("cannot pick a seed; give one with --seed"),
    }
}
