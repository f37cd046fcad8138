//! Properties of the heap. The counts are for one thread, so tests can run side by side.

use std::hint::black_box;

use allocation_counter::{measure, opt_out};
use parlour_seed::Stream;

use super::script::{for_games, step};
use crate::Subject;

/// Each default config is dealt and played to its end within [`Subject::HEAP`], at the peak.
pub fn a_default_game_fits_the_heap<S: Subject>() {
    const SEEDS: u64 = 8;
    for config in S::default_configs() {
        let mut any_ended = false;
        for seed in 0..SEEDS {
            let peak = measure(|| any_ended |= play_out::<S>(config.clone(), seed)).bytes_max;
            assert!(
                peak <= S::HEAP,
                "{config:?} with seed {seed} takes {peak} bytes of heap, over {}",
                S::HEAP
            );
        }
        assert!(any_ended, "likely actions end no game of {config:?}");
    }
}

/// Plays likely actions, and tells whether they ended the game.
fn play_out<S: Subject>(config: S::Config, seed: u64) -> bool {
    const MOST_STEPS: usize = 5_000;
    let mut game = S::new(config, seed).expect("a default config makes a game");
    let mut dice = Stream::new(seed);
    for _ in 0..MOST_STEPS {
        if game.is_over() {
            return true;
        }
        // Choosing is the player's work, and is not counted. The copy that the game gets is.
        let mut chosen = None;
        opt_out(|| chosen = Some(S::likely_action(&game, &mut dice)));
        if let Some(action) = chosen {
            drop(black_box(game.apply(action.clone())));
            opt_out(|| drop(action));
        }
    }
    false
}

/// A frontend can take the view every frame for free.
pub fn taking_a_view_allocates_nothing<S: Subject>() {
    for_games::<S>(|mut game, rolls| {
        for &roll in rolls {
            let counted = measure(|| _ = black_box(game.view()));
            assert_eq!(counted.count_total, 0, "taking the view allocates");
            let _refused_or_not = step(&mut game, roll);
        }
    });
}
