//! The budget of a search.

/// The effort of a default [`Config`](crate::Config), in steps of a few nanoseconds. It is enough
/// for every board that the crate's page promises, and runs out in a second or two.
pub const DEFAULT_EFFORT: u32 = 200_000_000;

/// The steps that a search may still take. A step is a few nanoseconds of work.
#[derive(Debug)]
pub(crate) struct Effort(pub u32);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Exhausted;

impl Effort {
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Exhausted> {
        let left = u32::try_from(steps)
            .ok()
            .and_then(|steps| self.0.checked_sub(steps));
        self.0 = left.unwrap_or(0);
        left.map(drop).ok_or(Exhausted)
    }
}
