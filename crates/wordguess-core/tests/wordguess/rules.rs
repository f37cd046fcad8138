//! Marks, modes, lists and games.

use std::collections::BTreeSet;

use proptest::prelude::*;
use wordguess_core::{
    Action, ActionError, Config, Date, Event, Game, ListError, Mark, Marks, Mode, Statistics,
    Status, Word, WordError, WordList,
};

const NONE: [&str; 0] = [];

fn score(guess: &str, answer: &str) -> String {
    Marks::score(&guess.parse().unwrap(), &answer.parse().unwrap())
        .unwrap()
        .to_string()
}

/// A letter is elsewhere if fewer misplaced copies come before it than the answer has unmatched.
fn naive_score(guess: &[u8], answer: &[u8]) -> String {
    let wrong = |at: &usize| guess[*at] != answer[*at];
    let mark = |at: usize| {
        let spare = (0..guess.len())
            .filter(wrong)
            .filter(|&other| answer[other] == guess[at])
            .count();
        let before = (0..at)
            .filter(wrong)
            .filter(|&other| guess[other] == guess[at])
            .count();
        match (wrong(&at), before < spare) {
            (false, _) => 'g',
            (true, true) => 'y',
            (true, false) => '-',
        }
    };
    (0..guess.len()).map(mark).collect()
}

fn game(config: Config, answer: &str, guesses: &[&str]) -> Game {
    let mut game = Game::from_answer(config, answer.parse().unwrap()).unwrap();
    for &guess in guesses {
        game.apply(Action::Guess(guess.into())).unwrap();
    }
    game
}

fn words_of_abc(count: usize) -> impl Strategy<Value = Vec<String>> {
    (2..=11_usize).prop_flat_map(move |length| {
        let word = prop::collection::vec(prop::sample::select(&['a', 'b', 'c']), length);
        prop::collection::vec(word.prop_map(String::from_iter), count)
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn marks_match_the_naive_rule(words in words_of_abc(2)) {
        prop_assert_eq!(score(&words[0], &words[1]), naive_score(words[0].as_bytes(), words[1].as_bytes()));
    }

    #[test]
    fn modes_allow_just_what_they_should(words in words_of_abc(3)) {
        let [answer, first, second] = [&words[0], &words[1], &words[2]];
        prop_assume!(answer != first);
        let allows = |mode| {
            let config = Config::custom(WordList::new(&words, NONE).unwrap()).mode(mode);
            game(config, answer, &[first]).apply(Action::Guess(second.clone())).is_ok()
        };
        let marks = score(first, answer);
        prop_assert_eq!(allows(Mode::Strict), score(first, second) == marks);

        let marked = || first.chars().zip(marks.chars());
        let keeps_place = marked().zip(second.chars()).all(|((was, mark), now)| mark != 'g' || was == now);
        let shown = |letter| marked().filter(|&(was, mark)| was == letter && mark != '-').count();
        let keeps_count = "abc".chars().all(|letter| second.matches(letter).count() >= shown(letter));
        prop_assert_eq!(allows(Mode::Hard), keeps_place && keeps_count);
    }
}

#[test]
fn letters_are_graphemes_in_any_case_or_composition() {
    assert_eq!(score("speed", "abide"), "--y-y");
    assert_eq!(score("CAFE\u{301}", "café"), "gggg");
    assert_eq!(score("cafe", "café"), "ggg-");
    assert_eq!(score("ΛΌΓΟΣ", "λόγος"), "ggggg");
    assert_eq!(score("காலம்", "கோலம்"), "-gg");
}

#[test]
fn a_refused_guess_says_why_and_costs_no_try() {
    let refusal = |mode, guess: &str| {
        let mut game = game(Config::default().mode(mode), "geese", &["elder", "these"]);
        let error = game.apply(Action::Guess(guess.into())).unwrap_err();
        assert_eq!(game.view().rows().len(), 2);
        error.to_string()
    };
    assert_eq!(
        refusal(Mode::Normal, "go"),
        "a guess has 5 letters, and not 2"
    );
    assert_eq!(
        refusal(Mode::Normal, "qqq q"),
        "that is not in the word list"
    );
    assert_eq!(refusal(Mode::Hard, "house"), "the guess must have E twice");
    assert_eq!(refusal(Mode::Hard, "tease"), "letter 3 must be E");
    assert_eq!(refusal(Mode::Strict, "these"), "the answer has no T");
}

#[test]
fn the_view_shows_the_answer_only_at_the_end() {
    let mut game = game(Config::default().tries(2), "abide", &["speed"]);
    let keys = ["e", "s", "a"].map(|letter| game.view().letter(letter));
    assert_eq!(keys, [Some(Mark::Elsewhere), Some(Mark::Absent), None]);
    assert!(
        !serde_json::to_string(game.view())
            .unwrap()
            .contains("abide")
    );

    let events = game.apply(Action::Guess(" ASIDE".into())).unwrap();
    let answer: Word = "abide".parse().unwrap();
    assert_eq!(game.view().answer(), Some(&answer));
    assert_eq!(events[1], Event::Lost { answer });
    assert_eq!(game.view().letter("e"), Some(Mark::Right));
    assert_eq!(
        game.view().share().to_string(),
        "X/2\n⬛⬛🟨⬛🟨\n🟩⬛🟩🟩🟩"
    );
    assert_eq!(
        game.apply(Action::Guess("abide".into())),
        Err(ActionError::GameOver)
    );
}

#[test]
fn no_daily_word_repeats_until_all_are_used() {
    let words = WordList::english_1();
    let days = (2027..2040).flat_map(|year| {
        (1..=12).flat_map(move |month| (1..=31).map(move |day| Date::new(year, month, day)))
    });
    let answers: BTreeSet<Word> = days
        .flatten()
        .take(words.answers().len())
        .map(|day| Word::daily(&Config::default(), day))
        .collect();
    assert_eq!(answers.len(), words.answers().len());
}

#[test]
fn statistics_count_streaks_and_the_spread() {
    let mut statistics = Statistics::default();
    for guesses in [
        &["crane"][..],
        &["speed", "crane"],
        &["speed", "speed"],
        &["speed"],
        &["crane"],
    ] {
        statistics.record(game(Config::default().tries(2), "crane", guesses).view());
    }
    assert_eq!((statistics.played(), statistics.won()), (4, 3));
    assert_eq!((statistics.streak(), statistics.best_streak()), (1, 2));
    assert_eq!(
        [1, 2, 3].map(|guesses| statistics.won_in(guesses)),
        [2, 1, 0]
    );
}

#[test]
fn a_bad_list_names_the_entry() {
    let error = |answers: &[&str]| WordList::new(answers, ["cat"]).unwrap_err();
    assert_eq!(error(&[]), ListError::Empty);
    assert_eq!(error(&["a b"]).to_string(), "\"a b\": ' ' is not a letter");
    assert_eq!(
        error(&["i"]).to_string(),
        "\"i\": a word has 2 to 11 letters, and not 1"
    );
    assert_eq!(
        error(&["frog"]).to_string(),
        "\"cat\" has 3 letters, but the first answer has 4"
    );
}

#[test]
fn the_embedded_list_is_a_valid_one_and_never_changes() {
    let words = WordList::english_1();
    let rebuilt = WordList::new(words.answers(), words.guesses()).unwrap();
    assert!(rebuilt.guesses().eq(words.guesses()));
    assert!((1900..2100).contains(&words.answers().len()) && words.guesses().count() >= 10_000);

    let digest = parlour_seed::from_text(&words.guesses().collect::<String>());
    let day = Date::new(2027, 1, 31).unwrap();
    assert_eq!(
        format!(
            "{digest:x} {} {}",
            Word::generate(&Config::default(), 42),
            Word::daily(&Config::default(), day)
        ),
        "2f213b787da08cdb datum foyer"
    );
}

#[test]
fn the_default_list_has_the_same_answers_and_the_usual_openers() {
    let (first, words) = (WordList::english_1(), Config::default().words);
    let rebuilt = WordList::new(words.answers(), words.guesses()).unwrap();
    assert!(rebuilt.guesses().eq(words.guesses()) && words.answers().eq(first.answers()));
    for word in first.guesses().chain(["soare", "roate", "saine", "tarse"]) {
        assert!(words.contains(&word.parse().unwrap()), "{word}");
    }
}

#[test]
fn a_save_names_its_list_and_is_checked() {
    let game = game(Config::default(), "crane", &["speed"]);
    let save = serde_json::to_string(&game).unwrap();
    assert!(save.len() < 250, "{save}");
    let error = |from, to| {
        serde_json::from_str::<Game>(&save.replace(from, to))
            .unwrap_err()
            .to_string()
    };
    assert!(error("\"version\":2", "\"version\":3").contains("format version 3"));
    assert!(error("speed", "zzzzz").contains("guess 1 is not allowed"));
    assert!(error("english_2", "french_1").contains("no word list called \"french_1\""));
    assert_eq!(
        serde_json::from_str::<Game>(&save).unwrap().status(),
        Status::Playing
    );
}

#[test]
fn an_enormous_text_is_refused_unread() {
    let text = "é".repeat(1000);
    assert_eq!(text.parse::<Word>(), Err(WordError::TooLong));
    let padded = format!("{}crane", " ".repeat(2000));
    assert_eq!(padded.parse::<Word>().unwrap().as_str(), "crane");
    let list = WordList::new(["crane"], NONE).unwrap();
    let mut game = game(Config::custom(list), "crane", &[]);
    assert_eq!(game.apply(Action::Guess(text)), Err(ActionError::NotInList));
}

#[test]
fn giving_up_loses_and_ends_the_streak() {
    let mut statistics = Statistics::default();
    statistics.record(game(Config::default(), "crane", &["crane"]).view());
    let mut game = game(Config::default(), "crane", &["speed"]);
    let answer = "crane".parse().unwrap();
    assert_eq!(game.apply(Action::GiveUp), Ok(vec![Event::Lost { answer }]));
    assert_eq!(game.apply(Action::GiveUp), Err(ActionError::GameOver));
    assert!(game.view().share().to_string().starts_with("X/6"));
    statistics.record(game.view());
    assert_eq!((statistics.played(), statistics.streak()), (2, 0));
}

#[test]
fn a_view_hints_without_giving_a_private_list_away() {
    let words = WordList::new(["crane"], ["speed"]).unwrap();
    let game = game(Config::custom(words.clone()), "crane", &["speed"]);
    assert!(
        !serde_json::to_string(game.view())
            .unwrap()
            .contains("crane")
    );
    assert_eq!(
        game.view().hint_among(&words, 0).unwrap().best.as_str(),
        "crane"
    );
}
