//! The formats that every value must survive.

use std::fmt::Debug;

use parlour_game::Data;
use serde_json::Value as Json;

pub(crate) trait Value: Data + Debug + PartialEq {}

impl<T: Data + Debug + PartialEq> Value for T {}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Format {
    Json,
    Postcard,
}

impl Format {
    pub const ALL: [Self; 2] = [Self::Json, Self::Postcard];

    pub fn write(self, value: &impl Value) -> Vec<u8> {
        match self {
            Self::Json => {
                let text = serde_json::to_vec(value).expect("it is written as JSON");
                check_numbers(&serde_json::from_slice(&text).expect("that is JSON"));
                text
            }
            Self::Postcard => postcard::to_allocvec(value).expect("it is written as postcard"),
        }
    }

    pub fn read<T: Value>(self, bytes: &[u8]) -> Result<T, String> {
        match self {
            Self::Json => serde_json::from_slice(bytes).map_err(|error| error.to_string()),
            Self::Postcard => postcard::from_bytes(bytes).map_err(|error| error.to_string()),
        }
    }

    /// Saves and loads `value`, checks that it came back the same, and gives the copy.
    pub fn round_trip<T: Value>(self, value: &T) -> T {
        let copy = self
            .read(&self.write(value))
            .unwrap_or_else(|error| panic!("{value:?} does not load from {self:?}: {error}"));
        assert_eq!(value, &copy, "it does not come back from {self:?}");
        copy
    }
}

pub(crate) fn check_round_trips(value: &impl Value) {
    for format in Format::ALL {
        format.round_trip(value);
    }
}

fn check_numbers(json: &Json) {
    const MAX_SAFE_INTEGER: f64 = ((1_u64 << 53) - 1) as f64;
    match json {
        Json::Number(number) => assert!(
            number.as_f64().is_some_and(|n| n.abs() <= MAX_SAFE_INTEGER),
            "{number} is too large for JavaScript"
        ),
        Json::Array(items) => items.iter().for_each(check_numbers),
        Json::Object(fields) => fields.values().for_each(check_numbers),
        Json::Null | Json::Bool(_) | Json::String(_) => {}
    }
}
