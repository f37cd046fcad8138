//! Reads a grid of letters, or the mask of a shape.
#![no_main]

use parlour_cli::parse::{wordsearch_grid, wordsearch_mask};
use parlour_files::Decoding;
use wordsearch_core::{Grid, Language, Mask, Span, WordList};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = wordsearch_mask(text.as_bytes(), Decoding::default());
    if let Ok(found) = wordsearch_grid(text.as_bytes(), Decoding::default(), &Language::UNKNOWN) {
        assert!(found.grid.width() > 0 && found.grid.height() > 0);
    }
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
