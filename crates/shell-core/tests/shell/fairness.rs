//! Only watching helps.

use shell_core::{Action, Config, Curve, Event, Game, MAX_LEVEL, Round};

/// Fails if the counts are further from equal than chance gives once in a million.
fn assert_uniform(counts: &[u32], what: &str) {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let deviations = counts.iter().map(|&count| f64::from(count) - expected);
    let chi_squared: f64 = deviations.map(|off| off * off / expected).sum();
    // The Wilson-Hilferty form of the quantile.
    let freedom = counts.len() as f64 - 1.0;
    let spread = 2.0 / (9.0 * freedom);
    let limit = freedom * (1.0 - spread + 4.75 * spread.sqrt()).powi(3);
    assert!(chi_squared < limit, "{what}: {counts:?}");
}

#[test]
fn the_end_is_uniform_and_independent_of_the_start() {
    let shortest = Curve::default().swaps(0).more_swaps(0);
    let levels = (1..=12).chain([25, 40, MAX_LEVEL]);
    let configs = levels.map(|level| Config::default().level(level));
    for config in configs.chain([Config::default().curve(shortest)]) {
        for boxes in 2..=9 {
            let mut counts = vec![0; usize::from(boxes * boxes)];
            for seed in 0..4000 {
                let round = Round::generate(&config.boxes(boxes), seed).unwrap();
                counts[usize::from(round.start() * boxes + round.end())] += 1;
            }
            assert_uniform(&counts, &format!("{boxes} boxes, {config:?}"));
        }
    }
}

#[test]
fn the_last_swap_does_not_point_at_the_puppy() {
    let mut counts = [0; 9];
    for seed in 0..20_000 {
        let round = Round::generate(&Config::default().boxes(9), seed).unwrap();
        counts[usize::from((round.end() + 9 - round.swaps().last().unwrap().a) % 9)] += 1;
    }
    assert_uniform(&counts, "the puppy, counted from the last swap");
}

#[test]
fn later_rounds_are_as_fair_as_the_first() {
    let mut counts = [0; 9];
    for seed in 0..300 {
        let mut game = Game::new(Config::default(), seed).unwrap();
        for _ in 0..30 {
            let mut place = game.round().start();
            for event in game.apply(Action::Tick { millis: u32::MAX }).unwrap() {
                if let Event::Swapped(swap) = event {
                    place = swap.follow(place);
                }
            }
            counts[usize::from(game.round().start() * 3 + place)] += 1;
            game.apply(Action::Pick(place)).unwrap();
            game.apply(Action::Tick { millis: 2000 }).unwrap();
        }
        assert_eq!((game.view().streak(), game.view().level()), (30, 31));
    }
    assert_uniform(&counts, "starts and ends");
}

#[test]
fn a_seed_keeps_its_round() {
    let round = Round::generate(&Config::default().boxes(5).level(8), 2026).unwrap();
    let swaps = round.swaps().map(|swap| format!("{}{}", swap.a, swap.b));
    assert_eq!(
        swaps.collect::<Vec<_>>().join(" "),
        "03 23 24 34 13 01 13 13 01 02 24"
    );
}
