//! The proven optimum, on the lists in the folder that `PARLOUR_CORPUS` names.

use std::{env, fs, path::Path};

use wordguess_core::{Action, Config, Game, Mode, Solver, Status, WordList};

/// Plays every answer as the solver says, opening with SALET, and gives the total of guesses.
fn total(mode: Mode) -> usize {
    let folder = env::var_os("PARLOUR_CORPUS").expect("PARLOUR_CORPUS is set");
    let read = |name| fs::read_to_string(Path::new(&folder).join("wordguess").join(name)).unwrap();
    let words = WordList::new(read("answers.txt").lines(), read("guesses.txt").lines());
    let config = Config::custom(words.unwrap()).mode(mode);
    let (solver, opener) = (Solver::new(&config), "salet".parse().unwrap());
    let openings = solver.openings(&opener).unwrap().into_iter();
    let lines: Vec<_> = openings
        .map(|row| solver.strategy(&[row]).unwrap())
        .inspect(|strategy| assert!(strategy.proved))
        .flat_map(|strategy| strategy.lines)
        .collect();
    assert_eq!(lines.len(), 2315);
    for line in &lines {
        let mut game = Game::from_answer(config.clone(), line.last().unwrap().clone()).unwrap();
        for guess in [&opener].into_iter().chain(line) {
            game.apply(Action::Guess(guess.to_string())).unwrap();
        }
        assert_eq!(game.status(), Status::Won);
    }
    lines.iter().map(|line| 1 + line.len()).sum()
}

#[test]
#[ignore = "needs PARLOUR_CORPUS"]
fn normal_mode_reaches_the_optimum() {
    assert_eq!(total(Mode::Normal), 7920);
}

#[test]
#[ignore = "needs PARLOUR_CORPUS"]
fn so_does_hard_mode() {
    assert_eq!(total(Mode::Hard), 8122);
}
