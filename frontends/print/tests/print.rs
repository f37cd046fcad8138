//! Printed pages, read back with Poppler and an XML parser. Where Poppler or the Devanagari font is
//! not installed, the tests that need it say so and pass.

use std::process::Command;

use parlour_print::{Booklet, Error, FontError, Paper, Sheet, Typeface};
use wordsearch_core::{Config, Puzzle};

const DEVANAGARI: &str = "/usr/share/fonts/truetype/lohit-devanagari/Lohit-Devanagari.ttf";
const TITLE: &str = "<b>R&D</b> (\\ \"ü\")";

fn puzzle(words: &str) -> Puzzle {
    Puzzle::generate(&Config::custom(words.parse().unwrap()), 7).unwrap()
}

fn sheet(puzzle: &Puzzle) -> Sheet<'_> {
    Sheet {
        puzzle,
        title: TITLE,
        seed: Some(7),
        key: true,
    }
}

fn pdf(puzzles: &[Puzzle], typeface: &Typeface) -> Result<Vec<u8>, Error> {
    let mut booklet = Booklet::new(Vec::new(), typeface);
    for puzzle in puzzles {
        booklet.add(&sheet(puzzle).pages(Paper::Letter, typeface))?;
    }
    booklet.finish()
}

/// The text of each page, if Poppler is there.
fn extract(pdf: &[u8]) -> Option<Vec<String>> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pdf).unwrap();
    let output = Command::new("pdftotext")
        .arg("-raw")
        .arg(file.path())
        .arg("-")
        .output();
    let output = output
        .inspect_err(|error| eprintln!("pdftotext: {error}"))
        .ok()?;
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let text = String::from_utf8(output.stdout).unwrap();
    Some(text.split_terminator('\x0c').map(String::from).collect())
}

#[test]
fn a_booklet_has_its_puzzles_and_then_its_keys_as_text() {
    let puzzles = [
        puzzle("Straße, ice cream, fish"),
        puzzle("οδός, ёжик, ışık, ταΐζω"),
    ];
    let Some(pages) = extract(&pdf(&puzzles, &Typeface::embedded()).unwrap()) else {
        return;
    };
    assert_eq!(pages.len(), 4);
    for (number, (page, puzzle)) in pages.iter().zip(puzzles.iter().cycle()).enumerate() {
        assert!(page.starts_with(TITLE) && page.contains("seed 7"), "{page}");
        assert_eq!(page.contains("Answer key"), number >= 2);
        assert!(
            puzzle.words().iter().all(|word| page.contains(&word.text)),
            "{page}"
        );
        let grid: String = puzzle.grid().rows().flatten().collect();
        assert!(
            page.replace(char::is_whitespace, "").contains(&grid),
            "{page}"
        );
    }
}

#[test]
fn a_long_list_runs_on_and_loses_no_word() {
    let puzzle = Puzzle::generate(&Config::default().count(500).size(100, 60), 0).unwrap();
    let pdf = pdf(std::slice::from_ref(&puzzle), &Typeface::embedded()).unwrap();
    let Some(pages) = extract(&pdf) else { return };
    assert_eq!(pages.len(), 6);
    assert!(
        puzzle
            .words()
            .iter()
            .all(|word| pages[..3].iter().any(|page| page.contains(&word.text)))
    );
}

#[test]
fn a_letter_that_the_font_lacks_needs_another_font() {
    let puzzles = [puzzle("किताब, नमस्ते, hello दोस्त")];
    let error = pdf(&puzzles, &Typeface::embedded())
        .unwrap_err()
        .to_string();
    assert_eq!(
        error,
        "the font has no 'द' (U+0926), which is in \"hello दोस्त\""
    );
    assert!(matches!(
        Typeface::with_font(b"no font".to_vec()),
        Err(FontError)
    ));

    let Ok(font) = std::fs::read(DEVANAGARI) else {
        return eprintln!("{DEVANAGARI} is missing");
    };
    let Some(pages) = extract(&pdf(&puzzles, &Typeface::with_font(font).unwrap()).unwrap()) else {
        return;
    };
    assert!(
        puzzles[0]
            .words()
            .iter()
            .all(|word| pages[0].contains(&word.text)),
        "{}",
        pages[0]
    );
}

#[test]
fn markup_in_a_word_stays_text_in_svg() {
    let (puzzle, typeface) = (puzzle("<script>, a&b"), Typeface::embedded());
    let svg = sheet(&puzzle).pages(Paper::A4, &typeface).svg(&typeface);
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    let texts: Vec<_> = texts.filter_map(|node| node.text()).collect();
    assert!(
        [TITLE, "<script>", "a&b", "Answer key"]
            .iter()
            .all(|text| texts.contains(text))
    );
}
