//! Reads a grid of letters, or the mask of a shape.
#![no_main]

use wordsearch_core::{Grid, Mask, Span, WordList};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(mask) = text.parse::<Mask>() {
        assert_eq!(mask.to_string().parse(), Ok(mask));
    }
    if let Ok(grid) = text.parse::<Grid>() {
        assert_eq!(grid.to_string().parse().as_ref(), Ok(&grid));
        let is_word = |letter: &str| WordList::new([letter]).is_ok();
        for (pos, letter) in grid.letters().filter(|it| is_word(it.1)).take(3) {
            assert!(grid.find(letter).contains(&Span::new(pos, pos)));
        }
    }
});
