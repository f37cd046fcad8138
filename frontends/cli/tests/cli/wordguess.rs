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
        [json!({"best": "zebra", "remaining": 1})]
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
        json!({"answer": "bat", "guesses": ["cat", "bat"]}),
        json!({"answer": "cat", "guesses": ["cat"]}),
        json!({"answer": "hat", "guesses": ["cat", "bat", "hat"]}),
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
