//! What earlier releases recorded still holds.

use conformance::fixtures::{FIXTURES, check};

#[test]
fn every_seed_keeps_its_game_and_all_that_was_stored_plays_on() {
    for (name, check) in FIXTURES {
        check().unwrap_or_else(|error| panic!("{name}: {error}"));
    }
}

#[test]
fn a_digest_sees_letter_case() {
    let file = include_str!("../../fixtures/format-1/wordsearch.jsonl");
    assert!(file.contains("Bär"));
    // The list shows a word as it was written, so this is another game.
    let (fields, games) = file.split_once('\n').unwrap();
    let game = games
        .lines()
        .find(|line| line.contains("Bär") && !line.contains("\"seed_digest\":null"));
    let [was, is] = ["Bär", "bär"].map(|word| data_encoding::HEXLOWER.encode(word.as_bytes()));
    let changed = game.unwrap().replace("Bär", "bär").replace(&was, &is);
    let error = check::<wordsearch_core::Game>(&format!("{fields}\n{changed}")).unwrap_err();
    assert!(error.to_string().contains("the digest is"), "{error}");
}
