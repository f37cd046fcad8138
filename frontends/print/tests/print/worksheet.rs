//! Loose sheets.

use parlour_print::{Label, Labels, Paper, Sheet, Style, Typeface};
use wordsearch_core::{Clues, Config, Language, Puzzle};

use crate::{config, pdf, poppler, puzzle, worksheet};

const TITLE: &str = "<b>R&D</b> (\\ \"ü\")";

struct Text {
    text: String,
    x: f32,
    y: f32,
    size: f32,
}

/// The texts of a puzzle's page as SVG, and the number of its paths.
fn drawn(puzzle: &Puzzle, style: &Style) -> (Vec<Text>, usize) {
    let sheet = Sheet {
        key: false,
        ..Sheet::new(puzzle)
    };
    let svg = worksheet(&sheet, style).svg(&Typeface::embedded());
    let document = roxmltree::Document::parse(&svg).unwrap();
    let named = |name| {
        document
            .descendants()
            .filter(move |it| it.has_tag_name(name))
    };
    let text = |node: roxmltree::Node| {
        let [x, y, size] =
            ["x", "y", "font-size"].map(|it| node.attribute(it).unwrap().parse().unwrap());
        Text {
            text: node.text().unwrap().into(),
            x,
            y,
            size,
        }
    };
    (named("text").map(text).collect(), named("path").count())
}

fn find<'a>(texts: &'a [Text], text: &str) -> Option<&'a Text> {
    texts.iter().find(|it| it.text == text)
}

#[test]
fn a_pdf_has_its_puzzles_and_then_its_keys() {
    let puzzles = [puzzle("Straße|ice cream|fish"), puzzle("pear|plum")];
    let pages = puzzles.iter().map(|puzzle| {
        let sheet = Sheet {
            title: Some(TITLE),
            seed: Some(7),
            ..Sheet::new(puzzle)
        };
        worksheet(&sheet, &Style::default())
    });
    let Some(pages) = poppler::pages(&pdf(pages, &Typeface::embedded()).unwrap(), &["-raw"]) else {
        return;
    };
    assert_eq!(pages.len(), 4);
    for (number, (page, puzzle)) in pages.iter().zip(puzzles.iter().cycle()).enumerate() {
        assert!(page.contains(TITLE) && page.contains("seed 7"), "{page}");
        assert_eq!(page.contains("Answer key"), number >= 2);
        assert_eq!(page.starts_with("Name Date"), number < 2);
        assert!(
            puzzle.words().iter().all(|it| page.contains(&it.text)),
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
    let puzzle = Puzzle::generate(&Config::default().count(500).size(80, 60), 0).unwrap();
    let pages = worksheet(
        &Sheet {
            key: false,
            ..Sheet::new(&puzzle)
        },
        &Style::default(),
    );
    let Some(pages) = poppler::pages(&pdf([pages], &Typeface::embedded()).unwrap(), &["-raw"])
    else {
        return;
    };
    assert_eq!(pages.len(), 3);
    let all = pages.concat();
    assert!(puzzle.words().iter().all(|word| all.contains(&word.text)));
}

#[test]
fn the_grid_and_the_list_fill_the_page() {
    for (paper, height, least) in [
        (Paper::A4, 842.0, 11.0),
        (Paper::Letter, 792.0, 10.0),
        (Paper::A5, 595.0, 8.0),
    ] {
        for config in [Config::default(), Config::default().count(8).any_size()] {
            let puzzle = Puzzle::generate(&config, 1).unwrap();
            let (texts, _) = drawn(
                &puzzle,
                &Style {
                    paper,
                    ..Style::default()
                },
            );
            let lowest = texts.iter().map(|it| it.y).fold(0.0, f32::max);
            assert!(
                (0.86 * height..height - 42.0).contains(&lowest),
                "{paper:?}: {lowest}"
            );
            assert!(find(&texts, &puzzle.words()[0].text).unwrap().size >= least);
        }
    }
}

#[test]
fn clues_stand_beside_their_words_or_instead() {
    let puzzle = puzzle("cat=It purrs|<script>=a&b|dog");
    let shown = |puzzle: &Puzzle| {
        let (texts, _) = drawn(puzzle, &Style::default());
        ["cat", "It purrs", "It purrs (3)", "<script>", "a&b", "dog"]
            .map(|it| find(&texts, it).is_some())
    };
    assert_eq!(shown(&puzzle), [true, true, false, true, true, true]);
    let puzzle = puzzle.with_clues(Clues::Instead);
    assert_eq!(shown(&puzzle), [false, false, true, false, false, true]);
    let text = Sheet {
        key: false,
        ..Sheet::new(&puzzle)
    }
    .text(&Style::default())
    .to_string();
    assert!(text.ends_with("\nIt purrs (3)\na&b (6)\ndog"), "{text}");
}

#[test]
fn a_message_has_a_blank_for_each_letter() {
    let paths = |config: Config| drawn(&Puzzle::generate(&config, 1).unwrap(), &Style::default()).1;
    let plain = config("pear|plum");
    assert_eq!(paths(plain.clone().message("Well done!")), paths(plain) + 8);
}

#[test]
fn a_grid_can_be_in_small_letters() {
    let puzzle = Puzzle::generate(&config("ılık|iki").language("tr".parse().unwrap()), 1).unwrap();
    let (texts, _) = drawn(
        &puzzle,
        &Style {
            lower_case: true,
            ..Style::default()
        },
    );
    assert_eq!(
        ["ı", "i", "I", "İ"].map(|it| find(&texts, it).is_some()),
        [true, true, false, false]
    );
}

#[test]
fn labels_follow_the_language_and_can_be_replaced() {
    let puzzle =
        Puzzle::generate(&config("gato|perro").language("es".parse().unwrap()), 1).unwrap();
    let mut style = Style::default();
    style.labels.set("name".parse().unwrap(), "Alumno");
    style.labels.set(Label::Date, "");
    let (texts, _) = drawn(&puzzle, &style);
    let shown =
        ["Sopa de letras", "Alumno", "Nombre", "Fecha"].map(|it| find(&texts, it).is_some());
    assert_eq!(shown, [true, true, false, false]);

    let labels = Labels::default();
    for language in Language::built_in() {
        for label in [Label::SecretCount, Label::KeyPage, Label::Seed] {
            assert!(labels.get(label, &language).contains("{n}"), "{language}");
        }
    }
}

#[test]
fn a_hebrew_page_begins_at_the_right_but_column_0_stays_at_the_left() {
    let puzzle = puzzle("שלום|ילדים|מחברת|כדור");
    let (texts, _) = drawn(&puzzle, &Style::default());
    let x = |text| find(&texts, text).unwrap().x;
    assert!(x("שם") > x("תאריך") && x("שלום") > x("כדור"));
    let mut cells = Vec::from_iter(texts.iter().filter(|it| it.text.chars().count() == 1));
    cells.sort_by(|a, b| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
    assert!(
        cells
            .iter()
            .map(|it| &it.text)
            .eq(puzzle.grid().rows().flatten())
    );
}

#[test]
fn a_png_has_its_pages_at_the_size_of_the_paper() {
    let (puzzle, mut bytes) = (puzzle("pear|plum"), Vec::new());
    let pages = worksheet(
        &Sheet::new(&puzzle),
        &Style {
            paper: Paper::Trade,
            ..Style::default()
        },
    );
    pages.png(&Typeface::embedded(), 30, &mut bytes).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes))
        .read_info()
        .unwrap();
    assert_eq!(reader.info().size(), (6 * 30, 2 * 9 * 30));
    assert_eq!(reader.info().pixel_dims.unwrap().xppu, 1181);
    let mut greys = vec![0; 180 * 540];
    reader.next_frame(&mut greys).unwrap();
    for page in greys.chunks(180 * 270) {
        let dark = page.iter().filter(|&&grey| grey < 128).count();
        assert!(page[0] == 255 && (200..10_000).contains(&dark), "{dark}");
    }
}
