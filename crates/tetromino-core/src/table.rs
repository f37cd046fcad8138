//! A short list that can be copied.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::Deref;

/// A list of 1 to `N` entries, with no allocator. It reads as a slice, and is an array in JSON.
///
/// ```
/// use tetromino_core::Table;
///
/// const COMBOS: Table<u8, 24> = Table::of([0, 1, 1, 2]);
/// assert_eq!(Table::try_from(&[0, 1, 1, 2][..]), Ok(COMBOS));
/// ```
#[derive(Clone, Copy)]
pub struct Table<T, const N: usize> {
    len: u8,
    entries: [T; N],
}

/// A list is empty, or too long for its [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[error("the table must have 1 to {most} entries, and not {found}")]
pub struct TableError {
    found: usize,
    most: usize,
}

impl<T: Copy, const N: usize> Table<T, N> {
    /// These entries. It does not compile if there are none, or too many.
    pub const fn of<const LEN: usize>(entries: [T; LEN]) -> Self {
        const { assert!(0 < LEN && LEN <= N, "a table has 1 to N entries") };
        Self::filled(&entries)
    }

    #[cfg(feature = "serde")]
    pub(crate) fn map<U>(self, change: impl FnMut(T) -> U) -> Table<U, N> {
        Table {
            len: self.len,
            entries: self.entries.map(change),
        }
    }

    const fn filled(given: &[T]) -> Self {
        const { assert!(N <= u8::MAX as usize) };
        let mut entries = [given[0]; N];
        entries.split_at_mut(given.len()).0.copy_from_slice(given);
        Self {
            len: given.len() as u8,
            entries,
        }
    }

    /// Entry `index`, or the last if there are too few.
    #[inline]
    pub(crate) fn or_last(&self, index: usize) -> T {
        self.entries[index.min(usize::from(self.len) - 1)]
    }
}

impl<T: Copy, const N: usize> TryFrom<&[T]> for Table<T, N> {
    type Error = TableError;

    fn try_from(entries: &[T]) -> Result<Self, TableError> {
        match entries.len() {
            found if found == 0 || found > N => Err(TableError { found, most: N }),
            _ => Ok(Self::filled(entries)),
        }
    }
}

impl<T, const N: usize> Deref for Table<T, N> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.entries[..self.len.into()]
    }
}

impl<T: PartialEq, const N: usize> PartialEq for Table<T, N> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Eq, const N: usize> Eq for Table<T, N> {}

impl<T: Hash, const N: usize> Hash for Table<T, N> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

impl<T: fmt::Debug, const N: usize> fmt::Debug for Table<T, N> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(f)
    }
}

#[cfg(feature = "serde")]
impl<T: serde::Serialize, const N: usize> serde::Serialize for Table<T, N> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (**self).serialize(to)
    }
}

#[cfg(feature = "serde")]
impl<'de, T: Copy + serde::Deserialize<'de>, const N: usize> serde::Deserialize<'de>
    for Table<T, N>
{
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let entries = arrayvec::ArrayVec::<T, N>::deserialize(from)?;
        Self::try_from(&entries[..]).map_err(serde::de::Error::custom)
    }
}
