//! `parlour wordsearch book`, and the page flags of `generate`.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use crate::parlour::Parlour;

const THEMES: &str =
    "theme,word,clue\nPets,cat,It purrs\n,dog,It barks\nFruit,pear,\nFruit,plum,\npets,mouse,\n";

fn titles(puzzles: &[Value]) -> Vec<&str> {
    puzzles
        .iter()
        .map(|it| it["title"].as_str().unwrap())
        .collect()
}

fn words(puzzle: &Value) -> Vec<&str> {
    let words = puzzle["words"].as_array().unwrap().iter();
    words.map(|it| it["text"].as_str().unwrap()).collect()
}

#[test]
fn each_theme_is_the_puzzle_that_generate_makes_of_it() {
    let parlour = Parlour::new();
    parlour.write("themes.csv", THEMES);
    parlour.write("fruit.txt", "pear\nplum\n");
    let book = parlour.json("wordsearch book themes.csv --seed 4");
    assert_eq!(titles(&book), ["Pets", "Fruit"]);
    assert_eq!(words(&book[0]), ["cat", "dog", "mouse"]);
    assert_eq!(book[0]["words"][0]["clue"], json!("It purrs"));
    assert_eq!(
        book[1..],
        parlour.json("wordsearch generate --words fruit.txt --title Fruit --seed 5")
    );
}

#[test]
fn a_folder_gives_its_lists_in_the_order_of_their_numbers() {
    let parlour = Parlour::new();
    fs::create_dir(parlour.path("lists")).unwrap();
    for name in [
        "10-Sea_life.txt",
        "9-Birds.txt",
        ".DS_Store",
        "~$9-Birds.xlsx",
    ] {
        parlour.write(&format!("lists/{name}"), "gull\ntern\n");
    }
    assert_eq!(
        titles(&parlour.json("wordsearch book lists --seed 1")),
        ["Birds", "Sea life"]
    );
}

#[test]
fn drawn_words_do_not_repeat() {
    let book = Parlour::new().json("wordsearch book --count 30 --seed 1");
    assert_eq!(
        BTreeSet::from_iter(book.iter().flat_map(words)).len(),
        30 * 25
    );
}

#[test]
fn a_book_is_the_same_on_any_number_of_threads() {
    let parlour = Parlour::new();
    parlour.write("themes.csv", THEMES);
    let book = |jobs| {
        parlour.ok(&format!(
            "wordsearch book themes.csv --count 4 --seed 1 --trim 6x9 -j {jobs} -o book.pdf"
        ));
        fs::read(parlour.path("book.pdf")).unwrap()
    };
    let pdf = book(1);
    let text = String::from_utf8_lossy(&pdf);
    assert!(text.contains("/Count 12") && text.contains("/MediaBox [0 0 432 648]"));
    assert!(pdf == book(3));
}

#[test]
fn a_grid_that_was_not_asked_for_shrinks_to_fit_large_print() {
    let parlour = Parlour::new();
    let line = "wordsearch book --draw 8 --seed 1 --trim a5 --large-print";
    parlour.write("long.txt", "cat\nunconstitutional\n");
    let grid =
        &parlour.json("wordsearch book long.txt --seed 1 --trim 6x9 --large-print")[0]["grid"];
    assert_eq!(grid[0].as_array().unwrap().len(), 14);
    let error = parlour.fails(1, &format!("{line} --size 18x18"));
    assert!(
        error.contains("would fit; it all fits with --trim 8.5x11"),
        "{error}"
    );
}

#[test]
fn a_theme_that_fails_is_named_with_its_line_and_leaves_no_file() {
    let parlour = Parlour::new();
    for (row, flags, message) in [
        (
            "Zoo,hippopotamus,",
            "--size 8x8",
            "line 7: theme \"Zoo\": a 8x8 grid has no line",
        ),
        ("Zoo,ಕನ್ನಡ,", "", "line 7: theme \"Zoo\": the font has no"),
        (
            "Zoo,ape,\nZoo,???,",
            "",
            "theme \"Zoo\": line 8: \"???\" has no letters",
        ),
    ] {
        parlour.write("themes.csv", format!("{THEMES}{row}\n"));
        let error = parlour.fails(
            1,
            &format!("wordsearch book themes.csv --seed 1 -o book.pdf {flags}"),
        );
        assert!(error.contains(message), "{error}");
        assert_eq!(parlour.files(), ["themes.csv"]);
    }
}

#[test]
fn the_page_flags_reach_a_worksheet() {
    let parlour = Parlour::new();
    parlour.write("pets.csv", "word,clue\ncat,It purrs\ndog,It barks\n");
    let line = "wordsearch generate --words pets.csv --seed 1";
    let flags =
        "--clues instead --lower-case --instructions Look! --label name=Pupil --paper letter";
    let svg = parlour.ok(&format!("{line} {flags} --format svg"));
    let shown = [
        ">It purrs (3)<",
        ">c<",
        ">Look!<",
        ">Pupil<",
        "\"612pt\"",
        ">cat<",
        ">C<",
    ];
    assert_eq!(
        shown.map(|it| svg.contains(it)),
        [true, true, true, true, true, false, false]
    );

    parlour.ok(&format!("{line} --dpi 30 -o sheet.png"));
    assert!(
        fs::read(parlour.path("sheet.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
    assert!(
        parlour
            .fails(2, &format!("{line} --label nmae=x"))
            .contains("the labels are title, name")
    );
}
