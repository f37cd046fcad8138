//! Reads a list in any text format, under each flag.
#![no_main]

use std::num::NonZeroUsize;

use parlour_files::{Column, ListReader, Separator};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut readers: [ListReader; 6] = Default::default();
    readers[1].single_words = true;
    readers[2].column = Some(Column::Index(1));
    readers[3].column = Some(Column::All);
    readers[4].first_line = NonZeroUsize::new(2);
    readers[5].separator = Some(Separator::Sign(';'));
    for reader in readers {
        let Ok(list) = reader.parse(text.as_bytes(), false) else {
            continue;
        };
        assert!(!list.entries.is_empty());
        for entry in &list.entries {
            assert!(
                !entry.word.is_empty() && !entry.word.contains('\n'),
                "{entry:?}"
            );
            assert!((1..=text.len()).contains(&entry.line), "{entry:?}");
        }
        if !text.contains('\r') {
            let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
            assert_eq!(reader.parse(windows.as_bytes(), false), Ok(list));
        }
    }

    // Of words that stand one on each line, none is lost in silence.
    let words = Vec::from_iter(
        text.split(|sign: char| !sign.is_alphabetic())
            .filter(|it| !it.is_empty()),
    );
    if let Ok(list) = ListReader::default().parse(words.join("\n").as_bytes(), false) {
        assert!(list.entries.iter().map(|it| &it.word).eq(&words) || !list.notes.is_empty());
    }
});
