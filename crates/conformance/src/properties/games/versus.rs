use parlour_seed::Stream;
use proptest::prelude::*;
use proptest::sample::select;
use tetromino_core::versus::{Action, Config, Handling, Match, Targeting};
use tetromino_core::{AttackTable, Buttons, Game, Table};

use crate::Subject;

impl Subject for Match {
    const HEAP: u64 = 0;
    const STEPS: usize = 60;
    const CASES: u32 = 12;

    fn configs() -> impl Strategy<Value = Config> {
        let targeting = select(&[Targeting::Next, Targeting::Random, Targeting::All]);
        let players = select(&[1, 2, 2, 2, 3, 3, 4]);
        let swift = Table::of([Handling::default().shift_repeat(0)]);
        (Game::configs(), players, targeting, any::<[bool; 2]>()).prop_map(
            move |(rules, players, targeting, [same_pieces, is_swift])| {
                Config::new(rules.attack(AttackTable::TETRIO.plain([2, 4, 8, 255])))
                    .players(players)
                    .targeting(targeting)
                    .same_pieces(same_pieces)
                    .handling(is_swift.then_some(swift))
            },
        )
    }

    fn likely_action(game: &Match, dice: &mut Stream) -> Action {
        match (dice.below(8) == 0).then(|| game.hint()).flatten() {
            Some(hint) => hint.into(),
            None => frame(game.games().len(), dice),
        }
    }

    fn any_action(game: &Match, dice: &mut Stream) -> Action {
        let player = *dice.choose(&[0, 0, 1, 1, 2, 8, 255]).unwrap();
        match Game::any_action(&game.games()[0], dice) {
            tetromino_core::Action::Step(input) => Action::Step { player, input },
            tetromino_core::Action::Place(placement) => Action::Place { player, placement },
            tetromino_core::Action::Frame(_) => frame(1 + dice.below(3) as usize, dice),
            tetromino_core::Action::MarkHelped => Action::MarkHelped,
            _ => Action::Forfeit { player },
        }
    }
}

fn frame(players: usize, dice: &mut Stream) -> Action {
    let buttons = [(); 4].map(|()| Buttons::from((dice.next_u32() & dice.next_u32()) as u16));
    Action::Frame(buttons[..players].try_into().unwrap())
}
