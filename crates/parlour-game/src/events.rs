//! A list of events for the games that have no allocator.

use core::ops::Deref;

use arrayvec::ArrayVec;

/// Up to `N` events of one action, in order. Loop over it, or use it as a slice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(transparent)
)]
pub struct Events<E, const N: usize>(ArrayVec<E, N>);

impl<E, const N: usize> Events<E, N> {
    /// Adds an event.
    ///
    /// # Panics
    ///
    /// If there are `N` already.
    #[inline]
    pub fn push(&mut self, event: E) {
        self.0.push(event);
    }
}

impl<E, const N: usize> Default for Events<E, N> {
    #[inline]
    fn default() -> Self {
        Self(ArrayVec::new())
    }
}

impl<E, const N: usize> Deref for Events<E, N> {
    type Target = [E];

    #[inline]
    fn deref(&self) -> &[E] {
        &self.0
    }
}

impl<E, const N: usize> IntoIterator for Events<E, N> {
    type Item = E;
    type IntoIter = arrayvec::IntoIter<E, N>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a, E, const N: usize> IntoIterator for &'a Events<E, N> {
    type Item = &'a E;
    type IntoIter = core::slice::Iter<'a, E>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}
