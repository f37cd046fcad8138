//! Word files as people save them.

use proptest::prelude::*;
use wordsearch_core::{Grid, ListError, MAX_ENTRIES, Mask, WordList};

fn entries(text: &str) -> Vec<String> {
    text.parse::<WordList>()
        .unwrap()
        .iter()
        .map(String::from)
        .collect()
}

#[test]
fn every_usual_form_reads_the_same() {
    for text in [
        "cat\nice cream\nÄpfel",
        "\u{feff}cat  \r\n\r\n ice cream\r\nÄpfel\r\n",
        "cat\rice cream\rÄpfel\r",
        "cat, ice cream,Äpfel,",
        "cat;ice cream\tÄpfel",
        "sep=;\n\"cat\";;\n\"ice cream\";;\n\"\"\n\"Äpfel\";;",
        "1. cat\n2) ice cream\n(10) Äpfel",
        "1.cat, 2 - ice cream, 3: Äpfel",
        "1 cat\n2 ice cream\n3 Äpfel",
        "1\tcat\n2.\tice cream\n\"3\",\"Äpfel\"",
        "a) cat\nb) \"ice cream\"\n\"3. Äpfel\"",
        "- cat\n•\tice cream\n* Äpfel",
        "cat\nCAT\nice cream\nIce-Cream\nÄpfel\na\u{308}pfel",
    ] {
        assert_eq!(entries(text), ["cat", "ice cream", "Äpfel"], "{text:?}");
    }
}

#[test]
fn what_belongs_to_an_entry_stays() {
    let text = "101 Dalmatians\n3-D\n2.5 men\nA. Lincoln\n\"Paris, \"\"Texas\"\"\"\n6\" nail\nılık\nILIK\nilik";
    let kept = [
        "101 Dalmatians",
        "3-D",
        "2.5 men",
        "A. Lincoln",
        "Paris, \"Texas\"",
        "6\" nail",
        "ılık",
        "ilik",
    ];
    assert_eq!(entries(text), kept);
}

#[test]
fn a_fault_is_named_with_its_line() {
    let error = |text: &str| text.parse::<WordList>().unwrap_err();
    assert_eq!(error(" \n,;\n"), ListError::Empty);
    assert_eq!(
        error("cat\r\n\r\n---").to_string(),
        r#"line 3: "---" has no letters"#
    );
    assert_eq!(
        error("cat, 123").to_string(),
        r#"line 1: "123" has no letters"#
    );
    assert!(
        error(&"a".repeat(101))
            .to_string()
            .ends_with("a…\" is too long: the limit is 100 letters")
    );
    assert_eq!(error(&"a\n".repeat(MAX_ENTRIES + 1)), ListError::TooLarge);
}

proptest! {
    #[test]
    fn whatever_parses_survives_being_written_out(text in "[aiıİßΐ\u{301}क\u{94d}1.#)\",\t\r\n -]{0,24}") {
        if let Ok(list) = text.parse::<WordList>() {
            prop_assert_eq!(WordList::new(list.iter()), Ok(list));
        }
        if let Ok(grid) = text.parse::<Grid>() {
            prop_assert_eq!(grid.to_string().parse(), Ok(grid));
        }
        if let Ok(mask) = text.parse::<Mask>() {
            prop_assert_eq!(mask.to_string().parse(), Ok(mask));
        }
    }
}
