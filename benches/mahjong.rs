//! The Mahjong dealer and solver. Their peers are C++ programs that no registry has.

#[path = "../crates/mahjong-core/tests/mahjong/turtles/mod.rs"]
mod turtles;

use std::hint::black_box;
use std::time::Instant;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use mahjong_core::{
    Action, Config, Cover, Deal, Dealer, Difficulty, Game, Layout, Position, Slot, Status, Verdict,
};
use parlour_benches::{brisk, in_turn, seeds};

fn deal(c: &mut Criterion) {
    let mut group = c.benchmark_group("mahjong/deal");
    group.throughput(Throughput::Elements(1));
    let (turtle, mut seed) = (Config::turtle(), seeds());
    let block = (0..1024).map(|i| Slot::new(i % 16 * 2, i / 16 % 16 * 2, i / 256));
    for (name, config) in [
        ("turtle", turtle.clone()),
        ("turtle-hard", turtle.clone().difficulty(Difficulty::Hard)),
        (
            "1024-tiles",
            Config::custom(Layout::new("block", block).unwrap()),
        ),
    ] {
        let dealer = Dealer::new(&config).unwrap();
        group.bench_function(name, |b| b.iter(|| dealer.deal(seed()).unwrap()));
    }
    group.bench_function("turtle-without-a-dealer", |b| {
        b.iter(|| Deal::generate(&turtle, seed()).unwrap());
    });
}

/// From bare tiles, so that working out which blocks which is counted.
fn solve_tiles(tiles: &[(Slot, u32)]) -> Verdict {
    let position = Position::new(tiles.iter().copied(), Cover::NextLayer).unwrap();
    let verdict = position.solve();
    assert_ne!(verdict, Verdict::Unknown);
    verdict
}

fn solve(c: &mut Criterion) {
    let mut group = c.benchmark_group("mahjong/solve");
    let is_smoke_test = !std::env::args().any(|argument| argument == "--bench");
    let count = if is_smoke_test { 100 } else { turtles::JUDGED };
    let turtle = Layout::turtle();
    let shuffles: Vec<_> = (0..count)
        .map(|seed| turtles::shuffled(&turtle, seed))
        .collect();
    let mut times = vec![f64::INFINITY; shuffles.len()];
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(count));
    group.bench_function("all-shuffled-turtles", |b| {
        b.iter(|| {
            for (tiles, time) in shuffles.iter().zip(&mut times) {
                let start = Instant::now();
                black_box(solve_tiles(tiles));
                *time = time.min(start.elapsed().as_secs_f64() * 1e3);
            }
        });
    });
    times.sort_by(f64::total_cmp);
    let [median, p99, worst] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    if worst.is_finite() {
        let mean = times.iter().sum::<f64>() / count as f64;
        println!(
            "a shuffle, in ms: mean {mean:.3}, median {median:.3}, p99 {p99:.2}, worst {worst:.1}\n"
        );
    }
}

/// Deals of 1,024 tiles, of which 16 are free, from bare tiles and so without the dealer's solution.
fn solve_long_rows(c: &mut Criterion) {
    let slots = (0..1024).map(|i| Slot::new(i % 128 * 2, i / 128 * 2, 0));
    let config = Config::custom(Layout::new("rows", slots).unwrap());
    let deal = |seed| Deal::generate(&config, seed).unwrap().position();
    let positions: Vec<Position> = (0..100).map(deal).collect();
    let mut next = in_turn(&positions);
    let mut group = c.benchmark_group("mahjong/solve");
    group.sample_size(10);
    group.bench_function("eight-long-rows", |b| {
        b.iter(|| assert!(next().solve().solution().is_some()));
    });
}

fn help(c: &mut Criterion) {
    let mut group = c.benchmark_group("mahjong/help");
    let deal = |seed| Game::new(Config::turtle(), seed).unwrap();
    let fresh: Vec<Game> = (0..200).map(deal).collect();
    let mut stuck = fresh.clone();
    for game in &mut stuck {
        while let Some(pair) = { game.view().moves().next() } {
            game.apply(Action::Remove(pair)).unwrap();
        }
    }
    stuck.retain(|game| game.status() == Status::Stuck);
    let (mut fresh, mut stuck) = (in_turn(&fresh), in_turn(&stuck));
    group.bench_function("hint", |b| b.iter(|| fresh().hint().unwrap()));
    group.bench_function("way-back", |b| b.iter(|| stuck().way_back().unwrap()));
    group.bench_function("shuffle", |b| b.iter(|| stuck().plan_shuffle(1)));
    group.bench_function("rate", |b| b.iter(|| fresh().position().rate()));
}

criterion_group! {
    name = benches;
    config = brisk();
    targets = deal, solve, solve_long_rows, help
}
criterion_main!(benches);
