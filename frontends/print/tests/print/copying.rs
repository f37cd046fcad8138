//! Text copies out of a PDF as it was written, in every script.

use parlour_print::{FontError, Sheet, Style, Typeface, Typesetter};

use crate::{pdf, poppler, puzzle};

const DEVANAGARI: &str = "/usr/share/fonts/truetype/lohit-devanagari/Lohit-Devanagari.ttf";
const DEJAVU: &str = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
const ARABIC: &str = "كتاب=نقرأ فيه الدروس|مدرسة|سلام|لاعب|مُعَلِّم|الله";
const HINDI: &str = "किताब=इसे हम पढ़ते हैं|नमस्ते|विद्यार्थी|hello दोस्त";

fn assert_copies(entries: &str, typeface: &Typeface) {
    let (puzzle, style) = (puzzle(entries), Style::default());
    let pages = Typesetter::new(&style, typeface).worksheet(&Sheet::new(&puzzle));
    let Some(pages) = poppler::pages(&pdf(pages, typeface).unwrap(), &[]) else {
        return;
    };
    for text in entries.split(['|', '=']) {
        assert!(pages[0].contains(text), "{text} is not in\n{}", pages[0]);
    }
}

#[test]
fn words_and_clues_copy_out_as_written() {
    for entries in [
        "Straße=Eine (breite) Gasse\\|ice cream|Việt Nam",
        "οδός=Ένας δρόμος|ёжик|ışık|ταΐζω",
        "שלום=ברכה של בוקר|ילדים|מַחְבֶּרֶת|כדור",
        "کتاب|نمی‌دانم|پنجره",
        ARABIC,
        HINDI,
    ] {
        assert_copies(entries, &Typeface::embedded());
    }
}

#[test]
fn they_do_in_the_users_font_too() {
    for (file, entries) in [(DEVANAGARI, HINDI), (DEJAVU, ARABIC)] {
        match std::fs::read(file) {
            Ok(font) => assert_copies(entries, &Typeface::with_font(font).unwrap()),
            Err(error) => eprintln!("{file}: {error}"),
        }
    }
}

#[test]
fn a_line_of_both_directions_goes_the_way_of_most_of_its_words() {
    let (puzzle, typeface) = (
        puzzle("תא=DNA code נמצא בתוך כל אחד|חיים"),
        Typeface::embedded(),
    );
    let pages = crate::worksheet(&Sheet::new(&puzzle), &Style::default());
    let Some(words) = poppler::words(&pdf([pages], &typeface).unwrap()) else {
        return;
    };
    // Poppler gives a word's box with its letters from left to right.
    let left = |text: &str| words[0].iter().find(|it| it.text == text).unwrap().left;
    assert!(["דחא", "אצמנ", "DNA", "code", "את"].map(left).is_sorted());
}

#[test]
fn a_letter_that_no_font_has_is_refused() {
    let puzzle = puzzle("ಕನ್ನಡ|hello ಮನೆ");
    let pages = crate::worksheet(
        &Sheet {
            key: false,
            ..Sheet::new(&puzzle)
        },
        &Style::default(),
    );
    assert_eq!(
        pdf([pages], &Typeface::embedded()).unwrap_err().to_string(),
        "the font has no 'ಮ' (U+0CAE), which is in \"hello ಮನೆ\""
    );
    assert!(matches!(
        Typeface::with_font(b"no font".to_vec()),
        Err(FontError)
    ));
}
