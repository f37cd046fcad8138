//! The format version of a save.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Saved as the number `N`, and refuses to load any other.
///
/// Make it a save's first field, so that a later format is refused by name before its other
/// fields are misread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Version<const N: u32>;

impl<const N: u32> Serialize for Version<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(N)
    }
}

impl<'de, const N: u32> Deserialize<'de> for Version<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u32::deserialize(deserializer)? {
            found if found == N => Ok(Self),
            found => Err(de::Error::custom(format_args!(
                "the save has format version {found}, and this release reads version {N}"
            ))),
        }
    }
}
