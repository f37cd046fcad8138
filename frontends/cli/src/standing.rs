use std::fmt;

use parlour_game::{Outcome, Status};
use serde::Serialize;

/// An [`Outcome`] as records hold it: with no `score` in a game that has none.
#[derive(Serialize)]
pub struct Standing {
    status: Status,
    millis: u64,
    helped: bool,
    #[serde(
        skip_serializing_if = "Option::is_none",
        with = "parlour_seed::portable::option"
    )]
    score: Option<u64>,
}

impl From<Outcome> for Standing {
    fn from(outcome: Outcome) -> Self {
        Self {
            status: outcome.status,
            millis: outcome.millis,
            helped: outcome.helped,
            score: outcome.score,
        }
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (seconds, millis) = (self.millis / 1000, self.millis % 1000);
        write!(f, "{}  {seconds}.{millis:03} s", self.status)?;
        if let Some(score) = self.score {
            write!(f, "  score {score}")?;
        }
        f.write_str(if self.helped { "  helped" } else { "" })
    }
}
