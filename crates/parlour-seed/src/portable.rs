//! Saves a `u64` so that JavaScript reads it exactly: `#[serde(with = "parlour_seed::portable")]`.
//!
//! In a text format such as JSON, a value of 2^53 or more is written as a decimal string. Both a
//! number and a string are read. Binary formats keep the plain `u64`.

use core::fmt;

use serde::{Deserialize, Deserializer, Serializer, de};

const FIRST_INEXACT: u64 = 1 << 53;

/// Writes `value`.
///
/// # Errors
///
/// Those of the serializer.
pub fn serialize<S: Serializer>(value: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() && *value >= FIRST_INEXACT {
        serializer.collect_str(value)
    } else {
        serializer.serialize_u64(*value)
    }
}

/// Reads a value.
///
/// # Errors
///
/// If it is not a whole number that fits a `u64`.
pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    if deserializer.is_human_readable() {
        deserializer.deserialize_any(NumberOrString)
    } else {
        u64::deserialize(deserializer)
    }
}

struct NumberOrString;

impl de::Visitor<'_> for NumberOrString {
    type Value = u64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number from 0 to 2^64 - 1, or a string of its digits")
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<u64, E> {
        Ok(value)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<u64, E> {
        u64::try_from(value).map_err(|_| E::invalid_value(de::Unexpected::Signed(value), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<u64, E> {
        text.parse()
            .map_err(|_| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}

/// The same for an `Option<u64>`: `#[serde(with = "parlour_seed::portable::option")]`.
pub mod option {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    #[derive(Serialize, Deserialize)]
    #[serde(transparent)]
    struct U64(#[serde(with = "super")] u64);

    /// Writes `value`.
    ///
    /// # Errors
    ///
    /// Those of the serializer.
    pub fn serialize<S: Serializer>(value: &Option<u64>, serializer: S) -> Result<S::Ok, S::Error> {
        value.map(U64).serialize(serializer)
    }

    /// Reads a value.
    ///
    /// # Errors
    ///
    /// If it is neither absent nor a whole number that fits a `u64`.
    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u64>, D::Error> {
        Ok(Option::<U64>::deserialize(from)?.map(|value| value.0))
    }
}
