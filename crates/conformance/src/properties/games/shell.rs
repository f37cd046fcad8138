use parlour_seed::Stream;
use proptest::prelude::*;
use shell_core::{Action, Config, Game, Phase, Round};

use crate::Subject;

impl Subject for Game {
    const HEAP: u64 = 0;

    fn configs() -> impl Strategy<Value = Config> {
        let level = prop::sample::select(&[1, 2, 8, 30, 998]);
        (1..=10_u8, 1..4_u8, level).prop_map(|(boxes, lives, level)| {
            Config::default().boxes(boxes).lives(lives).level(level)
        })
    }

    fn authored_game(config: Config, seed: u64) -> Option<Game> {
        Game::from_round(config, Round::generate(&config.level(9), seed).ok()?).ok()
    }

    fn likely_action(game: &Game, dice: &mut Stream) -> Action {
        match game.view().phase() {
            Phase::Pick if dice.below(3) == 0 => Action::Pick(game.round().end()),
            Phase::Pick => Action::Pick(dice.below(game.config().boxes.into()) as u8),
            _ => Action::Tick {
                millis: dice.below(4000),
            },
        }
    }

    fn any_action(_: &Game, dice: &mut Stream) -> Action {
        let value = dice.next_u32() >> dice.below(32);
        match dice.below(9) {
            0..4 => Action::Pick(value as u8),
            4 => Action::MarkHelped,
            _ => Action::Tick { millis: value },
        }
    }
}
