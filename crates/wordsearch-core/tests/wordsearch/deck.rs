//! Series of puzzles that share a dictionary.

use std::collections::BTreeSet;

use wordsearch_core::{Config, Deck, GenerateError, WordList, Words};

fn hands(config: &Config, count: usize) -> Vec<Vec<String>> {
    let words = |config: Config| match config.words {
        Words::Given(list) => list.iter().map(String::from).collect(),
        _ => panic!("a hand is given"),
    };
    Deck::new(config, 3)
        .unwrap()
        .take(count)
        .map(words)
        .collect()
}

#[test]
fn no_word_comes_again_until_all_have_come() {
    let all = Config::common();
    let Words::Drawn(dictionary) = &all.words else {
        panic!()
    };
    let total = dictionary.iter().len();
    let dealt = hands(&all, total.div_ceil(25));
    assert!(
        dealt
            .iter()
            .all(|hand| hand.len() == 25 && hand.is_sorted())
    );
    let distinct = |hands: &[Vec<String>]| BTreeSet::from_iter(hands.iter().flatten()).len();
    assert_eq!(distinct(&dealt[..total / 25]), total / 25 * 25);
    assert_eq!(distinct(&dealt), total);
}

#[test]
fn nested_words_are_dealt_too_and_unsuitable_ones_are_not() {
    let words: WordList = "plum, plums, plumb, plumber, ox, rain".parse().unwrap();
    let config = Config::drawn(words.into()).secret("rainbow".parse().unwrap());
    let mut dealt = hands(&config.clone().count(2), 2).concat();
    dealt.sort();
    assert_eq!(dealt, ["plum", "plumb", "plumber", "plums"]);
    assert!(
        hands(&config.clone().count(3), 9)
            .iter()
            .all(|hand| hand.len() == 3)
    );
    assert!(matches!(
        Deck::new(&config.count(5), 0),
        Err(GenerateError::TooFewWords { found: 4, .. })
    ));
}
