//! The reader against its twin, `serde_json`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::read;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sample {
    text: String,
    #[serde(default)]
    whole: (u64, i8),
    share: Option<f64>,
    #[serde(default)]
    by_number: BTreeMap<u32, Vec<Choice>>,
}

#[derive(Debug, PartialEq, Deserialize)]
enum Choice {
    Unit,
    One(bool),
    Two(u8, char),
    Named { none: Option<u8> },
}

const SAMPLE: &str = r#" {"text": "é😀 \"\\\/\b\f\n\r\t\u00e9\u00E9\ud83d\ude00",
    "whole":[18446744073709551615,-128], "share" : -10.5e+1, "by_number": {"2": [], "7":
    ["Unit", {"One": true}, {"One": false}, {"Two": [0, "c"]}, {"Named": {"none": null}}]}} "#;

#[test]
fn each_slip_in_a_text_is_read_or_refused_as_by_serde_json() {
    assert!(read::<Sample>("sample", SAMPLE).is_ok());
    for (at, old) in SAMPLE.char_indices() {
        let (before, after) = (&SAMPLE[..at], &SAMPLE[at + old.len_utf8()..]);
        let mut texts = vec![before.to_string(), format!("{before}{after}")];
        for new in " \n\u{c}\0\"\\,:[]{}-+.019edué".chars() {
            texts.push(format!("{before}{new}{after}"));
            texts.push(format!("{before}{new}{old}{after}"));
        }
        for text in texts {
            let (ours, twin) = (read("sample", &text), serde_json::from_str::<Sample>(&text));
            assert_eq!(ours.ok(), twin.ok(), "{text}");
        }
    }
}

#[test]
fn a_message_says_what_is_wrong_and_where() {
    let nested = "[".repeat(100_000);
    for (text, message) in [
        (
            r#"{"whole": [1, 200]}"#,
            "expected i8, and found 200, at `whole[1]`",
        ),
        (
            r#"{"whole": [0.5, 0]}"#,
            "expected u64, and found 0.5, at `whole[0]`",
        ),
        (
            r#"{"by_number": {"7": [{"One": "yes"}]}}"#,
            "found \"yes\", at `by_number.7[0].One`",
        ),
        (r#"{"text": "", "text": ""}"#, "duplicate field `text`"),
        ("\u{feff}{}", "missing field `text`"),
        (
            "{text: 1}",
            "expected a quote after 1 bytes, and found `text: 1}`",
        ),
        ("", "expected a value, and the text ends"),
        (&nested, "expected less nesting"),
    ] {
        let error = read::<Sample>("sample", text).unwrap_err();
        assert!(error.0.contains(message), "{error:?}");
    }
}
