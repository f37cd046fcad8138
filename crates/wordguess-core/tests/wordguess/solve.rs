//! The solver, against trying everything.

use std::collections::HashMap;

use proptest::prelude::*;
use wordguess_core::{
    Action, Config, Game, Marks, Mode, Row, SolveError, Solver, Status, Word, WordList,
};

fn least_total(answers: &[&Word], guesses: &[Word]) -> usize {
    let totals = guesses.iter().filter_map(|guess| {
        let mut parts = HashMap::<Marks, Vec<&Word>>::new();
        for &answer in answers.iter().filter(|&&answer| answer != guess) {
            parts
                .entry(Marks::score(guess, answer).unwrap())
                .or_default()
                .push(answer);
        }
        let splits = parts.values().all(|part| part.len() < answers.len());
        splits.then(|| {
            answers.len()
                + parts
                    .values()
                    .map(|part| least_total(part, guesses))
                    .sum::<usize>()
        })
    });
    totals.min().unwrap()
}

/// Words that differ in few places, so that they are hard to tell apart.
fn lists() -> impl Strategy<Value = WordList> {
    let letters = prop::sample::select(&["a", "b", "c", "d", "e", "ñ", "ж"][..]);
    let stem = prop::sample::select(&["a", "ab", "ñab", "abca", "abcdeabcd"][..]);
    (stem, prop::collection::vec([letters.clone(), letters], 14)).prop_map(|(stem, ends)| {
        let words: Vec<String> = ends
            .iter()
            .map(|[first, last]| format!("{first}{stem}{last}"))
            .collect();
        WordList::new(&words[..10], &words).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn small_lists_are_solved_in_the_fewest_guesses(words in lists()) {
        let all: Vec<Word> = words.guesses().map(|word| word.parse().unwrap()).collect();
        let answers: Vec<&Word> = all.iter().take(words.answers().len()).collect();
        let lines = Solver::new(&Config::custom(words).tries(20)).solve(&[])?;
        prop_assert!(lines.iter().map(|line| line.last().unwrap()).eq(answers.iter().copied()));
        prop_assert_eq!(lines.iter().map(Vec::len).sum::<usize>(), least_total(&answers, &all));
    }
}

#[test]
fn hints_are_allowed_and_win_in_every_mode() {
    for mode in [Mode::Normal, Mode::Hard, Mode::Strict] {
        for seed in 0..25 {
            let mut game = Game::new(Config::default().mode(mode), seed).unwrap();
            game.apply(Action::Guess("plant".into())).unwrap();
            while game.status() == Status::Playing {
                let hint = game.hint().unwrap();
                assert!(hint.remaining.contains(game.answer()));
                game.apply(Action::Guess(hint.best.to_string())).unwrap();
            }
            assert_eq!(game.status(), Status::Won, "{}", game.view());
        }
    }
}

#[test]
fn the_last_try_is_a_possible_answer() {
    let config = Config::default().tries(2);
    let row = Row {
        guess: "night".parse().unwrap(),
        marks: "-gggg".parse().unwrap(),
    };
    let hint = Solver::new(&config).hint(&[row]).unwrap();
    assert!(hint.remaining.len() > 4 && hint.remaining.contains(&hint.best));
}

#[test]
fn marks_that_no_answer_fits_are_an_error() {
    let row = |guess: &str, marks: &str| Row {
        guess: guess.parse().unwrap(),
        marks: marks.parse().unwrap(),
    };
    let config = Config::default();
    let error = |rows: &[Row]| Solver::new(&config).remaining(rows).unwrap_err();
    let message = error(&[row("crane", "g----"), row("cloud", "-----")]).to_string();
    assert_eq!(message, "no answer fits the marks up to guess 2, \"cloud\"");
    assert!(matches!(
        error(&[row("crane", "g---")]),
        SolveError::Length { .. }
    ));
}
