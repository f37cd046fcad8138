use parlour_seed::Stream;
use proptest::prelude::*;
use proptest::sample::select;
use tetromino_core::{
    Action, Board, Config, Facing, Game, Goal, Gravity, Holes, Input, LockDown, Movement, Piece,
    Placement, Position, Randomizer, RotationSystem, Speed, Spin, Spins, Table,
};

use crate::Subject;

const PRESETS: [Config; 6] = [
    Config::guideline(),
    Config::classic(),
    Config::research(),
    Config::nes(),
    Config::tgm(),
    Config::tetrio(),
];

impl Subject for Game {
    const HEAP: u64 = 0;

    fn configs() -> impl Strategy<Value = Config> {
        let all_spins = Config::guideline()
            .movement(Movement::Srs180)
            .spins(Spins::All);
        let bare = Config::guideline()
            .buffer(1)
            .previews(0)
            .shift_repeat(0)
            .entry_delay(2);
        let kicks = [(0, 0), (-7, 7), (2, -3)];
        let system = RotationSystem::ARS.kicks(&Piece::ALL, Facing::South, Facing::North, &kicks);
        let own = (Config::guideline().movement(Movement::Custom(system.unwrap())))
            .randomizer(Randomizer::Bag(Table::of([Piece::I, Piece::I, Piece::O])))
            .initial_turn(true)
            .initial_hold(true)
            .shift_pause(3)
            .finesse(true);
        let preset = select([&PRESETS[..], &[all_spins, bare, own]].concat());
        let size = (select(&[3, 4, 4, 5, 10, 10, 16]), select(&[4, 8, 20, 24]));
        let gravity = select(vec![
            Gravity::Table(Table::of([
                Speed::new(2, 3, 2),
                Speed::new(19, u16::MAX, 1),
            ])),
            Gravity::Curve,
            Gravity::Instant,
            Gravity::Off,
            Gravity::Steady { frames: 1 },
        ]);
        let lock = select(&[
            LockDown::Extended,
            LockDown::Infinite,
            LockDown::Classic,
            LockDown::Off,
        ]);
        let holes = select(&[
            Holes::EachAttack,
            Holes::Messy {
                between: 90,
                within: 10,
            },
            Holes::Every { rows: 2 },
            Holes::Chance { percent: 30 },
        ]);
        let goal = select(&[
            Goal::Endless,
            Goal::Endless,
            Goal::Lines(2),
            Goal::Dig,
            Goal::Frames(40),
        ]);
        let speed = (select(&[1, 5, 19, 99]), select(&[1, 20, u16::MAX]));
        (preset, size, gravity, lock, holes, goal, speed).prop_map(
            |(preset, (width, height), gravity, lock, holes, goal, (level, soft_drop))| {
                let config = preset.size(width, height).gravity(gravity).lock_down(lock);
                config
                    .holes(holes)
                    .goal(goal)
                    .level(level)
                    .soft_drop(soft_drop)
            },
        )
    }

    fn default_configs() -> Vec<Config> {
        // The others have no hard drop, so random buttons take too long to lose.
        Vec::from_iter(PRESETS.into_iter().filter(|config| config.hard_drop))
    }

    fn authored_game(config: Config, seed: u64) -> Option<Game> {
        let (mut board, mut dice) = (Board::new(config.width, 4).ok()?, Stream::new(seed));
        for _ in 0..3 * config.width {
            board
                .set(
                    dice.below(config.width.into()) as u8,
                    dice.below(3) as u8,
                    true,
                )
                .ok()?;
        }
        let mut position = Position::new(board);
        (position.combo, position.hold) = (seed as u16, config.hold.then_some(Piece::I));
        let is_puzzle = seed.is_multiple_of(3);
        let config = if is_puzzle {
            config.randomizer(Randomizer::Off)
        } else {
            config
        };
        Game::from_position(config, seed, position, &[Piece::T, Piece::T, Piece::O]).ok()
    }

    fn likely_action(game: &Game, dice: &mut Stream) -> Action {
        match (dice.below(8) == 0).then(|| game.hint()).flatten() {
            Some(placement) => Action::Place(placement),
            None => Action::Frame(((dice.next_u32() & dice.next_u32()) as u16).into()),
        }
    }

    fn any_action(_: &Game, dice: &mut Stream) -> Action {
        use Input::{Anticlockwise, Clockwise, Down, HalfTurn, HardDrop, Hold, Left, Right};
        let mut number = || {
            *dice
                .choose(&[0, 0, 1, 1, 2, 3, 15, 44, 127, 128, 255_u8])
                .unwrap()
        };
        let (a, b) = (number(), number());
        let inputs = [
            Left,
            Right,
            Down,
            Clockwise,
            Anticlockwise,
            HalfTurn,
            HardDrop,
            Hold,
        ];
        match dice.below(12) {
            0 => Action::MarkHelped,
            1 => Action::Garbage {
                lines: a,
                hole: (b != 1).then_some(b),
            },
            2 | 3 => Action::Frame((dice.next_u32() as u16).into()),
            4..8 => Action::Step(*dice.choose(&inputs).unwrap()),
            _ => Action::Place(Placement {
                piece: *dice.choose(&Piece::ALL).unwrap(),
                facing: *dice.choose(&Facing::ALL).unwrap(),
                x: a as i8,
                y: b as i8,
                spin: *dice.choose(&[Spin::None, Spin::None, Spin::Full]).unwrap(),
            }),
        }
    }
}
