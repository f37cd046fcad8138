//! The solver, against trying everything.

use std::collections::HashMap;

use proptest::prelude::*;
use wordguess_core::{
    Action, Config, Game, Mark, Marks, Mode, Row, SolveError, Solver, Status, Word, WordList,
};

/// What the solver counts for an answer that is not found within the tries.
const MISS: usize = 1000;

/// Whether a guess keeps to an earlier row, by the mode's definition.
fn is_allowed(mode: Mode, (earlier, marks): (&Word, Marks), guess: &Word) -> bool {
    let told = Vec::from_iter(earlier.letters().zip(marks.iter()));
    let keeps = |((letter, mark), now): (&(&str, &Mark), &str)| {
        let shown = told
            .iter()
            .filter(|it| it.0 == *letter && *it.1 != Mark::Absent)
            .count();
        (**mark != Mark::Right || now == *letter)
            && guess.letters().filter(|it| it == letter).count() >= shown
    };
    match mode {
        Mode::Normal => true,
        Mode::Hard => told.iter().zip(guess.letters()).all(keeps),
        _ => Marks::score(earlier, guess) == Ok(marks),
    }
}

fn least_total(answers: &[&Word], guesses: &[&Word], mode: Mode, tries: u32) -> usize {
    if tries == 1 || answers.len() == 1 {
        return 1 + (answers.len() - 1) * MISS;
    }
    let totals = guesses.iter().filter_map(|&guess| {
        let mut parts = HashMap::<Marks, Vec<&Word>>::new();
        for &answer in answers.iter().filter(|&&answer| answer != guess) {
            parts
                .entry(Marks::score(guess, answer).unwrap())
                .or_default()
                .push(answer);
        }
        let below = |(&marks, part): (&Marks, &Vec<&Word>)| {
            let allowed = guesses
                .iter()
                .filter(|it| is_allowed(mode, (guess, marks), it));
            least_total(part, &Vec::from_iter(allowed.copied()), mode, tries - 1)
        };
        let splits = parts.values().all(|part| part.len() < answers.len());
        splits.then(|| answers.len() + parts.iter().map(below).sum::<usize>())
    });
    totals.min().unwrap()
}

/// Plays the solver's strategy by the rules, and compares it with trying everything.
fn check_is_best(config: &Config) {
    let all: Vec<Word> = config
        .words
        .guesses()
        .map(|word| word.parse().unwrap())
        .collect();
    let all = Vec::from_iter(&all);
    let answers = &all[..config.words.answers().len()];
    let strategy = Solver::new(config).strategy(&[]).unwrap();
    assert!(strategy.proved);
    assert!(
        strategy
            .lines
            .iter()
            .map(|line| line.last().unwrap())
            .eq(answers.iter().copied())
    );
    for line in &strategy.lines {
        let mut game =
            Game::from_answer(config.clone().tries(99), line[line.len() - 1].clone()).unwrap();
        for guess in line {
            game.apply(Action::Guess(guess.to_string())).unwrap();
        }
    }
    let tries = config.tries as usize;
    let cost = |line: &Vec<Word>| {
        if line.len() > tries {
            tries - 1 + MISS
        } else {
            line.len()
        }
    };
    let total: usize = strategy.lines.iter().map(cost).sum();
    assert_eq!(
        total,
        least_total(answers, &all, config.mode, config.tries),
        "{:?}",
        config.mode
    );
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
    #![proptest_config(ProptestConfig::with_cases(15))]

    #[test]
    fn small_lists_are_solved_in_the_fewest_guesses(
        words in lists(),
        mode in prop::sample::select(&MODES),
        tries in prop::sample::select(&[1, 2, 3, 4, 20]),
    ) {
        check_is_best(&Config::custom(words).mode(mode).tries(tries));
    }
}

const MODES: [Mode; 3] = [Mode::Normal, Mode::Hard, Mode::Strict];

/// There are enough answers for pruning, and guesses with letters that no answer has.
#[test]
#[ignore = "slow"]
fn slow_pruning_keeps_the_best_strategy() {
    for (seed, mode) in (0..).zip(MODES) {
        let mut dice = parlour_seed::Stream::new(seed);
        let mut words = |count, letters: &[u8]| {
            let mut letter = || char::from(*dice.choose(letters).unwrap());
            Vec::from_iter((0..count).map(|_| String::from_iter([(); 4].map(|()| letter()))))
        };
        let words = WordList::new(words(40, b"abcde"), words(50, b"abcdexyz")).unwrap();
        check_is_best(&Config::custom(words).mode(mode).tries(3));
    }
}

#[test]
fn a_hint_says_whether_it_is_proved() {
    let config = Config::default();
    let rows = [Row {
        guess: "crane".parse().unwrap(),
        marks: "-----".parse().unwrap(),
    }];
    assert!(Solver::new(&config).hint(&rows).unwrap().proved);
    assert!(
        !Solver::new(&config)
            .effort(1000)
            .hint(&rows)
            .unwrap()
            .proved
    );
}

#[test]
fn a_review_takes_an_answer_that_the_list_only_allows() {
    let config = Config::custom(WordList::new(["bat", "cat"], ["hat"]).unwrap());
    let mut game = Game::from_answer(config.clone(), "hat".parse().unwrap()).unwrap();
    for guess in ["bat", "hat"] {
        game.apply(Action::Guess(guess.into())).unwrap();
    }
    let review = Solver::new(&config).review(&game).unwrap();
    let figures = Vec::from_iter(review.iter().map(|it| (it.remaining, it.skill, it.luck)));
    assert_eq!(figures, [(2, 1.0, 1.0 / 3.0), (1, 1.0, 0.75)]);
}

#[test]
fn hints_are_allowed_and_win_in_every_mode() {
    for mode in MODES {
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
