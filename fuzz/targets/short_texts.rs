//! Reads the values that fit on a command line.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use parlour_cli::{Point, Size};

fn check<T: FromStr + Display + PartialEq + Debug>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(point @ Point { x, y }) = text.parse() {
        assert_eq!(format!("{x},{y}").parse(), Ok(point));
    }
    if let Ok(size @ Size { width, height }) = text.parse() {
        assert_eq!(format!("{width}x{height}").parse(), Ok(size));
    }
    check::<wordguess_core::Marks>(text);
    check::<wordguess_core::Word>(text);
    if let Ok(pattern) = text.parse::<tetromino_core::Pattern>() {
        let lengths: Vec<_> = pattern.queues().take(100).map(|it| it.len()).collect();
        assert_eq!(
            lengths,
            vec![pattern.pieces(); pattern.count().min(100) as usize]
        );
    }
    let seed = parlour_seed::from_text(text);
    assert_eq!(parlour_seed::from_text(&seed.to_string()), seed);
});
