//! The word-guessing solver. With `PARLOUR_CORPUS` set, it also solves the original lists.

use std::path::Path;
use std::{env, fs};

use criterion::{Criterion, criterion_group, criterion_main};
use parlour_benches::{brisk, in_turn, seeds};
use wordguess_core::{Action, Config, Game, Mode, Solver, Word, WordList};

fn new_game(c: &mut Criterion) {
    let mut seed = seeds();
    c.bench_function("wordguess/new-game", |b| {
        b.iter(|| Game::new(Config::default(), seed()).unwrap());
    });
}

fn after(opener: &str, seed: u64) -> Game {
    let mut game = Game::new(Config::default(), seed).unwrap();
    game.apply(Action::Guess(opener.into())).unwrap();
    game
}

fn hints(c: &mut Criterion) {
    let mut group = c.benchmark_group("wordguess/hint");
    group.sample_size(10);
    let games: Vec<Game> = (0..200).map(|seed| after("crane", seed)).collect();
    let mut game = in_turn(&games);
    group.bench_function("second-guess", |b| b.iter(|| game().hint()));

    // A poor opener leaves the most answers.
    let games: Vec<Game> = (0..200).map(|seed| after("mummy", seed)).collect();
    let mut game = in_turn(&games);
    group.bench_function("after-mummy", |b| b.iter(|| game().hint()));
    let fresh = Game::new(Config::default(), 0).unwrap();
    group.bench_function("first-guess", |b| b.iter(|| fresh.hint().unwrap()));
}

fn total_guesses(config: &Config, opener: &Word) -> usize {
    let solver = Solver::new(config);
    let openings = solver.openings(opener).unwrap().into_iter();
    let lines = openings.flat_map(|row| solver.solve(&[row]).unwrap());
    lines.map(|line| 1 + line.len()).sum()
}

fn solve(c: &mut Criterion) {
    let mut group = c.benchmark_group("wordguess/solve");
    group.sample_size(10);
    let mut lists = vec![("english", WordList::english_1(), "slate")];
    if let Some(corpus) = env::var_os("PARLOUR_CORPUS") {
        let read =
            |name| fs::read_to_string(Path::new(&corpus).join("wordguess").join(name)).unwrap();
        let words = WordList::new(read("answers.txt").lines(), read("guesses.txt").lines());
        lists.push(("original", words.unwrap(), "salet"));
    }
    for (name, words, opener) in lists {
        for (suffix, mode) in [("", Mode::Normal), ("-hard", Mode::Hard)] {
            let (config, opener) = (
                Config::custom(words.clone()).mode(mode),
                opener.parse().unwrap(),
            );
            group.bench_function(format!("{name}{suffix}"), |b| {
                b.iter(|| total_guesses(&config, &opener));
            });
        }
    }
}

criterion_group! {
    name = benches;
    config = brisk();
    targets = new_game, hints, solve
}
criterion_main!(benches);
