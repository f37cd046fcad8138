//! The format version of a save.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Saved as the number `N`, and loads only from a number from `OLDEST` to `N`.
///
/// Make it a save's first field, so that a later format is refused by name before its other
/// fields are misread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Version<const N: u32, const OLDEST: u32 = N>;

impl<const N: u32, const OLDEST: u32> Serialize for Version<N, OLDEST> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(N)
    }
}

impl<'de, const N: u32, const OLDEST: u32> Deserialize<'de> for Version<N, OLDEST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            found if (OLDEST..=N).contains(&found) => Ok(Self),
            found => Err(de::Error::custom(format_args!(
                "the save has format version {found}, and this release reads version {N}"
            ))),
        }
    }
}
