//! Books, measured on their pages.

use parlour_print::{Book, KeysPerPage, Overflow, Paper, Sheet, Style, Typeface, Typesetter};
use wordsearch_core::{Config, Puzzle};

use crate::{pdf, poppler, puzzle};

const TRIMS: [(Paper, f32); 4] = [
    (Paper::A5, 419.53),
    (Paper::Trade, 432.0),
    (Paper::Letter, 612.0),
    (Paper::A4, 595.28),
];

/// A book with this puzzle `count` times.
fn book(puzzle: &Puzzle, count: u64, style: &Style) -> Result<Vec<u8>, Overflow> {
    let typeface = Typeface::embedded();
    let book = Book {
        setter: &Typesetter::new(style, &typeface),
        language: puzzle.language(),
        title: Some("Orchard"),
        subtitle: None,
        author: None,
        puzzles: count,
        keys: Some(KeysPerPage::Four),
    };
    let sheet = |number| Sheet {
        number: Some(number),
        title: Some("Fruit"),
        ..Sheet::new(puzzle)
    };
    let sheets = Vec::from_iter((1..=count).map(sheet));
    let mut pages = vec![book.front(&sheets[0])];
    for sheet in &sheets {
        pages.push(book.puzzle(sheet)?);
    }
    pages.extend(sheets.chunks(4).map(|it| book.keys(it)));
    Ok(pdf(pages, &typeface).unwrap())
}

#[test]
fn a_book_has_a_title_page_numbered_puzzles_and_keys_at_the_back() {
    let pdf = book(&puzzle("pear|plum"), 5, &Style::default()).unwrap();
    let Some(pages) = poppler::pages(&pdf, &["-raw"]) else {
        return;
    };
    assert_eq!(pages.len(), 10);
    assert!(pages[0].starts_with("Orchard") && pages[9].is_empty());
    for (number, key_page) in [(1, 8), (4, 8), (5, 9)] {
        let (page, title) = (&pages[number + 1], format!("{number} Fruit"));
        assert!(page.starts_with(&title), "{page}");
        assert!(
            page.contains(&format!("Answers on page {key_page}")),
            "{page}"
        );
        assert!(
            page.trim_end().ends_with(&(number + 2).to_string()),
            "{page}"
        );
        assert!(pages[key_page - 1].contains(&title));
    }
    let fonts = poppler::run("pdffonts", &[], &pdf).unwrap();
    assert_eq!(
        fonts
            .lines()
            .skip(2)
            .map(|it| it.contains(" yes yes yes "))
            .collect::<Vec<_>>(),
        [true; 2]
    );
}

#[test]
fn the_gutter_is_on_the_inner_side_whichever_way_the_book_opens() {
    for (paper, width) in TRIMS {
        for (words, is_rtl) in [("pear|plum", false), ("שלום|ילדים", true)] {
            let pdf = book(
                &puzzle(words),
                2,
                &Style {
                    paper,
                    ..Style::default()
                },
            )
            .unwrap();
            let Some(pages) = poppler::words(&pdf) else {
                return;
            };
            for page in [3, 4] {
                // The footer reaches both margins.
                let words = &pages[page - 1];
                let left = words.iter().map(|it| it.left).fold(width, f32::min);
                let right = width - words.iter().map(|it| it.right).fold(0.0, f32::max);
                let margins = if (page == 3) != is_rtl {
                    [54.0, 36.0]
                } else {
                    [36.0, 54.0]
                };
                assert_eq!(
                    [left, right].map(f32::round),
                    margins,
                    "{paper:?}, page {page}"
                );
            }
        }
    }
}

#[test]
fn large_print_has_18_points_in_the_list_and_20_in_the_grid() {
    for (paper, _) in TRIMS {
        let (count, side) = if matches!(paper, Paper::A5 | Paper::Trade) {
            (10, 12)
        } else {
            (25, 15)
        };
        let puzzle = Puzzle::generate(&Config::default().count(count).size(side, side), 1).unwrap();
        let pdf = book(
            &puzzle,
            1,
            &Style {
                paper,
                large_print: true,
                ..Style::default()
            },
        )
        .unwrap();
        let Some(pages) = poppler::words(&pdf) else {
            return;
        };
        let is_cell = |word: &&poppler::Word| word.text.bytes().all(|it| it.is_ascii_uppercase());
        let cells = Vec::from_iter(pages[2].iter().filter(is_cell));
        assert_eq!(
            cells.iter().map(|it| it.text.len()).sum::<usize>(),
            usize::from(side * side)
        );
        assert!(
            cells.iter().all(|it| it.size > 19.99),
            "{paper:?}: {:?}",
            cells[0]
        );
        let grid_end = cells.iter().map(|it| it.bottom).fold(0.0, f32::max);
        for word in puzzle.words() {
            let printed = pages[2].iter().find(|it| it.text == word.text).unwrap();
            assert!(
                printed.size > 17.99 && printed.bottom > grid_end + 18.0,
                "{paper:?}: {printed:?}"
            );
        }
    }
}

#[test]
fn what_an_overflow_says_would_fit_does() {
    let style = Style {
        paper: Paper::Trade,
        large_print: true,
        ..Style::default()
    };
    let at = |config: Config| book(&Puzzle::generate(&config, 1).unwrap(), 1, &style);
    let words = crate::config("pear|plum|lime|kiwi|date|fig");
    let overflow = at(words.clone().size(20, 20)).unwrap_err();
    let size = overflow.largest_grid.unwrap();
    assert!(
        overflow
            .to_string()
            .ends_with(&format!("a grid of up to {size} would fit"))
    );
    assert!(at(words.clone().size(size.width, size.height)).is_ok());
    assert!(at(words.clone().size(size.width + 1, size.height)).is_err());
    assert!(at(words.size(size.width, size.height + 1)).is_err());
}
