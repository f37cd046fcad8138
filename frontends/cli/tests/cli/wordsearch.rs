//! `parlour wordsearch`.

use crate::parlour::Parlour;
use serde_json::json;

#[test]
fn json_gives_the_grid_and_each_word_as_written() {
    let parlour = Parlour::new();
    parlour.write("words.csv", "1. Ice cream;Käse\r\n");
    let made = &parlour
        .json("wordsearch generate --words words.csv --size 8x3 --directions right --seed 4")[0];
    assert_eq!(
        (&made["seed"], made["words"].as_array().unwrap().len()),
        (&json!(4), 2)
    );
    for (word, text, letters) in [(0, "Ice cream", "ICECREAM"), (1, "Käse", "KÄSE")] {
        let word = &made["words"][word];
        let at = |end: &str, axis: usize| word[end][axis].as_u64().unwrap() as usize;
        let row = &made["grid"][at("start", 1)];
        let read: String = (at("start", 0)..=at("end", 0))
            .map(|x| row[x].as_str().unwrap())
            .collect();
        assert_eq!(
            (word["text"].as_str().unwrap(), read.as_str()),
            (text, letters)
        );
    }
}

#[test]
fn the_solver_finds_what_the_generator_hid() {
    let parlour = Parlour::new();
    parlour.write("words.txt", "pear\nplum\n");
    let line = "wordsearch generate --words words.txt --shape heart --seed 1";
    parlour.write("grid.txt", parlour.ok(line).split("\n\n").nth(1).unwrap());
    let (made, found) = (
        parlour.json(line),
        parlour.json("wordsearch solve grid.txt --words words.txt"),
    );
    let plum = &made[0]["words"][1];
    assert_eq!(
        found[1],
        json!({"text": "plum", "places": [{"start": plum["start"], "end": plum["end"]}]})
    );
}

#[test]
fn a_booklet_is_the_same_on_any_number_of_threads() {
    let parlour = Parlour::new();
    let booklet = |jobs| {
        parlour.ok(&format!(
            "wordsearch generate --seed 1 --count 5 -j {jobs} -o puzzles.PDF"
        ));
        std::fs::read(parlour.path("puzzles.PDF")).unwrap()
    };
    let pdf = booklet(1);
    assert!(String::from_utf8_lossy(&pdf).contains("/Count 10") && pdf == booklet(3));
}

#[test]
fn a_failure_names_its_cause_and_leaves_no_file() {
    let parlour = Parlour::new();
    for (words, flags, code, message) in [
        ("\n", "", 1, "words.txt: the word list is empty"),
        (
            "cat\n???",
            "",
            1,
            "words.txt: line 2: \"???\" has no letters",
        ),
        (
            "elephant",
            "--size 5x5",
            1,
            "for \"elephant\"; everything fits at 8x8",
        ),
        ("ಕನ್ನಡ", "", 1, "name a font that has it with --font FILE"),
        (
            "cat",
            "--font words.txt",
            1,
            "words.txt: not a TrueType or OpenType font",
        ),
        ("cat", "--size 101x5", 2, "and not 101x5"),
        (
            "cat",
            "--directions sideways",
            2,
            "expected easy, medium, hard",
        ),
        ("cat", "--format svg --count 2", 2, "--count must be 1"),
    ] {
        parlour.write("words.txt", words);
        let error = parlour.fails(
            code,
            &format!("wordsearch generate --words words.txt -o out.pdf {flags}"),
        );
        assert!(error.contains(message), "{error}");
        assert_eq!(parlour.files(), ["words.txt"]);
    }
}
