//! The count that bounds every search.

/// The steps that a search may still take. It is a count and not a clock, so the search ends the
/// same way on every machine.
///
/// ```
/// use parlour_game::Effort;
///
/// let mut effort = Effort(10);
/// assert!(effort.spend(8).is_ok());
/// assert!(effort.spend(3).is_err());
/// assert_eq!(effort, Effort(0));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effort(pub u32);

/// A search stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[error("the effort ran out")]
pub struct OutOfEffort;

impl Effort {
    /// Takes `steps` off.
    ///
    /// # Errors
    ///
    /// If fewer are left. Then none are.
    #[inline]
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
