//! The count that bounds every search.

/// The effort of a default [`Config`](crate::Config): about a second of search at most.
pub const DEFAULT_EFFORT: u32 = 100_000_000;

/// The steps that a search may still take. One is a few nanoseconds.
#[derive(Debug)]
pub(crate) struct Effort(pub u32);

/// A search stopped before it had an answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct OutOfEffort;

impl Effort {
    pub fn spend(&mut self, steps: usize) -> Result<(), OutOfEffort> {
        let left = u32::try_from(steps).map_or(None, |steps| self.0.checked_sub(steps));
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(OutOfEffort)
    }

    /// Runs `search` on at most `steps` of this effort.
    pub fn lend<T>(&mut self, steps: u32, search: impl FnOnce(&mut Self) -> T) -> T {
        let mut share = Self(steps.min(self.0));
        self.0 -= share.0;
        let outcome = search(&mut share);
        self.0 += share.0;
        outcome
    }
}
