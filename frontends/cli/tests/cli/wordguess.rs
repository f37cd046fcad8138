//! `parlour wordguess`.

use crate::parlour::Parlour;
use serde_json::json;

#[test]
fn score_gives_the_marks() {
    let parlour = Parlour::new();
    assert_eq!(
        parlour.json("wordguess score SPEED abide"),
        [json!({"marks": "--y-y"})]
    );
    assert!(
        parlour
            .fails(2, "wordguess score cat horse")
            .contains("3 letters")
    );
}

#[test]
fn hint_counts_the_answers_or_says_that_none_fits() {
    let parlour = Parlour::new();
    assert_eq!(
        parlour.json("wordguess hint cobra=--ggg"),
        [json!({"best": "zebra", "remaining": 1, "proved": true})]
    );
    assert!(
        parlour
            .fails(1, "wordguess hint crane=ggggy")
            .contains("no answer fits")
    );
    assert!(
        parlour
            .fails(2, "wordguess hint crane=ggxgg")
            .contains("'x' is not a mark")
    );
}

#[test]
fn solve_plays_each_answer_of_a_file() {
    let parlour = Parlour::new();
    parlour.write("answers.txt", "\u{feff}Hat\r\n\r\nbat, cat\r\n");
    parlour.write("guesses.txt", "bch");
    let lines =
        parlour.json("wordguess solve --answers answers.txt --guesses guesses.txt --opener cat");
    let expected = [
        json!({"answer": "bat", "guesses": ["cat", "bat"], "missed": false, "proved": true}),
        json!({"answer": "cat", "guesses": ["cat"], "missed": false, "proved": true}),
        json!({"answer": "hat", "guesses": ["cat", "bat", "hat"], "missed": false, "proved": true}),
    ];
    assert_eq!(lines, expected);

    assert!(
        parlour
            .fails(2, "wordguess solve --answers answers.txt --opener dog")
            .contains("opener")
    );
    parlour.write("guesses.txt", "dog\nhorse");
    let message = parlour.fails(
        1,
        "wordguess solve --answers answers.txt --guesses guesses.txt",
    );
    assert!(message.contains("guesses.txt: line 2: horse"), "{message}");
}

#[test]
fn solve_finds_every_answer_in_time_or_says_which_it_misses() {
    let parlour = Parlour::new();
    for mode in ["--hard", "--strict"] {
        let lines = parlour.json(&format!("wordguess solve {mode}"));
        assert!(
            lines.len() > 1900 && lines.iter().all(|line| line["missed"] == false),
            "{mode}"
        );
    }
    parlour.write("answers.txt", "bat\ncat\nhat\nmat");
    let line = "wordguess solve --answers answers.txt --hard --tries 3";
    let output = parlour.command(line).output().unwrap();
    assert!(output.status.success());
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.ends_with("more than 3 tries: mat\n"), "{message}");
}

#[test]
fn review_gives_a_line_for_each_guess() {
    let parlour = Parlour::new();
    parlour.write("answers.txt", "bat\ncat\nhat\nmat");
    parlour.write("guesses.txt", "bch\ndog");
    let review = "wordguess review --answers answers.txt --guesses guesses.txt mat";
    let expected = [
        json!({"guess": "dog", "marks": "---", "remaining": 4, "best": "bch", "skill": 0.0, "luck": 0.5}),
        json!({"guess": "bat", "marks": "-gg", "remaining": 3, "best": "bch", "skill": 0.5, "luck": 0.375}),
        json!({"guess": "bch", "marks": "---", "remaining": 1, "best": "bch", "skill": 1.0, "luck": 0.5}),
        json!({"guess": "mat", "marks": "ggg", "remaining": 1, "best": "mat", "skill": 1.0, "luck": 0.5}),
    ];
    assert_eq!(parlour.json(&format!("{review} dog bat bch mat")), expected);
    let message = parlour.fails(1, &format!("{review} dog pig"));
    assert!(message.contains("guess 2, pig"), "{message}");
}
