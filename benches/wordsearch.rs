//! The word search's generator and solver, with every guarantee on.

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use parlour_benches::{brisk, in_turn, seeds};
use wordsearch_core::{Config, Puzzle, WordList};

/// Ten lists for each number of words.
const LISTS: &str = include_str!("../crates/wordsearch-core/tests/wordsearch/lists.tsv");

fn lists(count: &str) -> Vec<Vec<&'static str>> {
    let rows = LISTS
        .lines()
        .filter_map(|line| line.strip_prefix(count)?.strip_prefix('\t'));
    rows.map(|words| words.split(' ').collect()).collect()
}

/// From strings to a full 15x15 grid. A failure's time counts too.
fn given(c: &mut Criterion) {
    let mut group = c.benchmark_group("wordsearch/given");
    for (count, samples) in [("25", 20), ("35", 10)] {
        let (lists, mut seed) = (lists(count), seeds());
        let mut list = in_turn(&lists);
        group.sample_size(samples).sampling_mode(SamplingMode::Flat);
        group.bench_function(format!("{count}-words"), |b| {
            b.iter(|| {
                let config = Config::custom(WordList::new(list()).unwrap()).size(15, 15);
                Puzzle::generate(&config, seed())
            });
        });
    }
}

fn drawn(c: &mut Criterion) {
    let mut group = c.benchmark_group("wordsearch/drawn");
    for (name, config) in [
        ("default", Config::default()),
        ("full", Config::full()),
        (
            "100-words-any-size",
            Config::default().count(100).any_size(),
        ),
        (
            "1000-words-100x100",
            Config::default().count(1000).size(100, 100),
        ),
    ] {
        let mut seed = seeds();
        group.bench_function(name, |b| {
            b.iter(|| Puzzle::generate(&config, seed()).unwrap());
        });
    }
}

fn solve(c: &mut Criterion) {
    let puzzle = Puzzle::generate(&Config::default(), 0).unwrap();
    let places = || {
        puzzle
            .words()
            .iter()
            .map(|word| puzzle.grid().find(&word.text).len())
    };
    c.bench_function("wordsearch/solve/25-words", |b| {
        b.iter(|| places().sum::<usize>());
    });
}

criterion_group! {
    name = benches;
    config = brisk();
    targets = given, drawn, solve
}
criterion_main!(benches);
