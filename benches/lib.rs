//! What the benchmarks of all the games share.

use std::time::Duration;

use criterion::Criterion;

/// Settings that keep the whole run to a few minutes. Flags on the command line override them.
pub fn brisk() -> Criterion {
    Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_millis(1500))
        .sample_size(20)
        .nresamples(5000)
        .configure_from_args()
}

/// The seeds 0, 1, 2 and so on, so that a mean is over many games.
pub fn seeds() -> impl FnMut() -> u64 {
    let mut seeds = 0..;
    move || seeds.next().unwrap_or(0)
}

/// The items in turn, for ever.
pub fn in_turn<'a, T>(items: &'a [T]) -> impl FnMut() -> &'a T {
    let mut cycle = items.iter().cycle();
    move || cycle.next().expect("there are items")
}
