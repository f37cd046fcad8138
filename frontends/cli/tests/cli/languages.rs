//! `--language`, and what is inferred without it.

use crate::parlour::{Parlour, json_lines};
use serde_json::{Value, json};

/// The cells of each word of a puzzle, joined.
fn hidden(puzzle: &Value) -> Vec<String> {
    let read = |word: &Value| {
        let at = |end: &str, axis: usize| word[end][axis].as_i64().unwrap();
        let [right, down] = [0, 1].map(|axis| at("end", axis) - at("start", axis));
        let cell = |k: i64| {
            let [x, y] =
                [(0, right), (1, down)].map(|(axis, by)| at("start", axis) + k * by.signum());
            puzzle["grid"][y as usize][x as usize].as_str().unwrap()
        };
        (0..=right.abs().max(down.abs())).map(cell).collect()
    };
    puzzle["words"]
        .as_array()
        .unwrap()
        .iter()
        .map(read)
        .collect()
}

#[test]
fn the_default_words_are_everyday_ones_and_full_has_the_rest() {
    let parlour = Parlour::new();
    let words = |flag| hidden(&parlour.json(&format!("wordsearch generate --seed 1 {flag}"))[0]);
    assert!(words("--full").contains(&"MYELITIS".into()));
    assert!(words("") == words("--common") && !words("").contains(&"MYELITIS".into()));
}

#[test]
fn folding_keeps_a_letter_of_its_own_and_says_when_in_doubt() {
    let parlour = Parlour::new();
    parlour.write("words.txt", "año\nlimón\n");
    parlour.write("mine.json", r#"{"tag": "es", "own_letters": "Ó"}"#);
    for (flag, expected, doubts) in [
        ("", ["AÑO", "LIMON"], 1),
        ("--language es-MX", ["AÑO", "LIMON"], 0),
        ("--language mine.json", ["ANO", "LIMÓN"], 0),
    ] {
        let line = format!(
            "wordsearch generate --words words.txt --fold-accents --seed 1 --count 3 {flag}"
        );
        let output = parlour
            .command(&format!("{line} --format json"))
            .output()
            .unwrap();
        let [made, notes] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        assert_eq!(hidden(&json_lines(&made)[0]), expected);
        assert_eq!(notes.matches("kept Ñ").count(), doubts, "{notes}");
    }
    assert!(
        parlour
            .fails(2, "wordsearch generate --language spanish")
            .contains(" es ")
    );
}

#[test]
fn a_grid_with_digraphs_is_solved_in_its_language() {
    let parlour = Parlour::new();
    parlour.write("words.txt", "ijsje\nwijn\n");
    let line = "wordsearch generate --words words.txt --seed 1 --language nl";
    let word = &parlour.json(line)[0]["words"][1];
    parlour.write("grid.txt", parlour.ok(line));
    let found = parlour.json("wordsearch solve grid.txt --words words.txt --language nl");
    assert_eq!(
        found[1]["places"],
        json!([{"start": word["start"], "end": word["end"]}])
    );
}

#[test]
fn marks_follow_the_language_of_the_two_words() {
    let parlour = Parlour::new();
    for (words, marks) in [
        ("שלום מורה", "--yy"),
        ("KİTAP kitap", "ggggg"),
        ("SINIF sınıf", "ggggg"),
        ("ΚΗΠΟΣ κήπος", "ggggg"),
        ("학교 학생", "g-"),
        ("limon limón", "ggg-g"),
        ("limon limón --language es", "ggggg"),
        ("ano año --language es", "g-g"),
    ] {
        assert_eq!(
            parlour.ok(&format!("wordguess score {words}")).trim(),
            marks
        );
    }
}

#[test]
fn a_list_is_read_in_its_language_and_shown_as_it_is_spelled() {
    let parlour = Parlour::new();
    for (words, rest, best) in [
        ("λόγος\nκήπος", "ΛΟΓΟΣ=---gg", "κήπος"),
        ("il·lès\ncasal\nporta", "casal=--y-y", "il·lès"),
        ("м'ята\nкнига", "книга=----g", "м'ята"),
        ("SINIF\nKİTAP", "SINIF=ggggg", "sınıf"),
        ("limón\nniños", "--language es limon=ggggg", "limón"),
    ] {
        parlour.write("answers.txt", words);
        let hint = parlour.json(&format!("wordguess hint --answers answers.txt {rest}"));
        assert_eq!(hint[0]["best"], best);
    }
    let lines = parlour.json("wordguess solve --answers answers.txt --language es --opener limon");
    assert_eq!(lines[0]["answer"], "limón");
    assert!(
        parlour
            .fails(2, "wordguess hint --language es")
            .contains("--answers")
    );
    assert_eq!(
        parlour.json("wordguess review crane soare")[0]["marks"],
        "--gyg"
    );
}

#[test]
fn a_game_is_played_in_a_language() {
    let parlour = Parlour::new();
    let language = |line: &str, pointer| {
        let turns = parlour.json(&format!("{line} --language es --auto"));
        turns[0].pointer(pointer).cloned()
    };
    let words = r#"{"words":{"custom":{"answers":["limón"]}}}"#;
    let line = format!("wordguess play --config {words}");
    assert_eq!(language(&line, "/view/language"), Some(json!("es")));
    assert_eq!(
        language("wordsearch play", "/view/grid/language"),
        Some(json!("es"))
    );
}
