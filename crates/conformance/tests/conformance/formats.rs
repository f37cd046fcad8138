//! A config can gain a field, though format 1 gave it no version.

use parlour_game::format::{Unversioned, load_config, save_config};
use serde::{Deserialize, Serialize};

#[derive(PartialEq, Serialize, Deserialize)]
struct First {
    width: u8,
}

impl Unversioned for First {
    fn escape() -> Self {
        Self { width: 0 }
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Second {
    width: u8,
    #[serde(default)]
    depth: u8,
}

impl From<First> for Second {
    fn from(First { width }: First) -> Self {
        Self { width, depth: 0 }
    }
}

#[derive(Debug, PartialEq)]
struct Config(Second);

parlour_game::saved_as!(
    Config,
    by |config: &Config, to| save_config::<First, _>(&config.0, to),
    |from| load_config::<First, _, _>(from).map(Config)
);

fn config(width: u8, depth: u8) -> Config {
    Config(Second { width, depth })
}

#[test]
fn both_formats_are_read_with_a_seed_right_after_them() {
    let read = postcard::from_bytes::<(Config, u64)>;
    let first = postcard::to_allocvec(&(First { width: 9 }, 42_u64)).unwrap();
    assert_eq!(read(&first), Ok((config(9, 0), 42)));
    let second = postcard::to_allocvec(&(config(9, 5), 42_u64)).unwrap();
    assert_eq!(read(&second), Ok((config(9, 5), 42)));
    assert!(read(&[0, 3, 9, 5, 42]).is_err(), "format 3 is refused");
}

#[test]
fn json_has_no_escape() {
    assert_eq!(
        serde_json::to_string(&config(9, 5)).unwrap(),
        r#"{"width":9,"depth":5}"#
    );
    assert_eq!(
        serde_json::from_str::<Config>(r#"{"width":9}"#).unwrap(),
        config(9, 0)
    );
}
