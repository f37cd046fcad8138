use std::fmt::Display;

use anyhow::Result;
use parlour_game::{Portable, ShareCode};

use crate::seeds::given_or_random;
use crate::usage;

/// The flags that say which game to deal.
#[derive(Debug, clap::Args)]
pub struct Start {
    /// The seed [default: picked at random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The crate's Config; any field may be left out
    #[arg(long, value_name = "JSON", default_value = "{}")]
    config: String,
    /// A share code, in place of --seed and --config
    #[arg(long, conflicts_with_all = ["seed", "config"])]
    code: Option<String>,
}

impl Start {
    /// The config and the seed.
    pub fn read<G: Portable>(&self) -> Result<(G::Config, u64)> {
        if let Some(code) = &self.code {
            let code: ShareCode<G> = code.parse().map_err(usage)?;
            return Ok((code.config().clone(), code.seed()));
        }
        let blame = |error: &dyn Display| usage(format!("--config: {error}"));
        let mut json = serde_json::Deserializer::from_str(&self.config);
        let config = serde_path_to_error::deserialize(&mut json).map_err(|error| blame(&error))?;
        json.end().map_err(|error| blame(&error))?;
        Ok((config, given_or_random(self.seed)?))
    }
}
