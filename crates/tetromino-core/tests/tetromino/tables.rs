//! Rules that a user writes, in Rust and in JSON.

use std::collections::{BTreeSet, HashSet};

use crate::play::{EMPTY, Play, game};
use parlour_seed::Stream;
use serde_json::{Value, json};
use tetromino_core::*;

const GUIDELINE: Config = Config::guideline();

fn read(config: Value) -> Result<Config, String> {
    let config = serde_json::from_value::<Config>(config).map_err(|it| it.to_string())?;
    config.check().map(|()| config).map_err(|it| it.to_string())
}

/// Long kicks in every direction, and the centre-column rule for all.
fn wild_system(dice: &mut Stream) -> RotationSystem {
    let mut system = *dice
        .choose(&[RotationSystem::ARS, RotationSystem::NO_TURNS])
        .unwrap();
    for _ in 0..10 {
        let [from, to] = [(); 2].map(|()| *dice.choose(&Facing::ALL).unwrap());
        let kicks = [1, 2, 2, 4, 7].map(|most| {
            [(); 2]
                .map(|()| dice.below(2 * most + 1) as i8 - most as i8)
                .into()
        });
        system = system
            .kicks(&Piece::ALL, from, to, &kicks)
            .unwrap_or(system);
    }
    (Piece::ALL.into_iter()).fold(system, |system, piece| system.centre_column(piece, true))
}

/// The places that single steps of the game lead to.
fn stepped_places(start: Game) -> BTreeSet<([(i8, i8); 4], Spin)> {
    use Input::*;
    let (mut seen, mut open, mut found) = (HashSet::new(), vec![start], BTreeSet::new());
    while let Some(game) = open.pop() {
        for input in [Left, Right, Down, Clockwise, Anticlockwise, HalfTurn] {
            let mut next = game.clone();
            match next.apply(Action::Step(input)) {
                Ok(_) if seen.insert(next.at()) => open.push(next),
                Err(_) if input == Down => _ = found.insert((game.at().cells(), game.at().spin)),
                _ => {}
            }
        }
    }
    found
}

#[test]
fn the_generator_agrees_with_the_game_under_any_rotation_system() {
    let mut dice = Stream::new(1);
    for round in 0..60 {
        let wild = Movement::Custom(wild_system(&mut dice));
        let movement = [Movement::SrsPlus, Movement::Nes, Movement::Ars, wild][round % 4];
        let (width, stack) = (4 + dice.below(8) as u8, dice.below(11) as u8);
        let mut board = Board::new(width, 12).unwrap();
        for (x, y) in (0..width).flat_map(|x| (0..stack).map(move |y| (x, y))) {
            board
                .set(x, y, x != y % width && dice.below(4) == 0)
                .unwrap();
        }
        let config = GUIDELINE
            .size(width, 14)
            .movement(movement)
            .spins(Spins::All);
        for piece in Piece::ALL {
            let game = Game::from_position(config, 0, Position::new(board), &[piece]).unwrap();
            let view = game.view();
            let found = view.generator().placements_from(view.board(), game.at());
            assert!(found.iter().take(4).all(|at| view.inputs(at).is_some()));
            let found = BTreeSet::from_iter(found.iter().map(|at| (at.cells(), at.spin)));
            assert_eq!(
                found,
                stepped_places(game),
                "{piece} on {board:?}, round {round}"
            );
        }
    }
}

#[test]
fn every_table_comes_back_from_a_save() {
    let config = Config::tetrio()
        .movement(Movement::Custom(wild_system(&mut Stream::new(2))))
        .gravity(Gravity::Table(Table::of([Speed::new(1, 3, 7)])))
        .scoring(Scoring::Table(ScoreTable::NES.combo(9)))
        .randomizer(Randomizer::TGM_2);
    let game = Game::new(config, 3).unwrap();
    let text = serde_json::to_string(&game).unwrap();
    assert_eq!(serde_json::from_str::<Game>(&text).unwrap(), game);
    let bytes = postcard::to_allocvec(&game).unwrap();
    assert_eq!(postcard::from_bytes::<Game>(&bytes).unwrap(), game);
}

#[test]
fn a_table_keeps_what_it_leaves_to_its_preset() {
    let attack = read(json!({"preset": "tetrio", "attack": {"plain": [0, 1, 3, 5]}})).unwrap();
    assert_eq!(attack.attack, AttackTable::TETRIO.plain([0, 1, 3, 5]));
    let score = read(json!({"scoring": {"table": {"cap": 0}}, "preset": "nes"})).unwrap();
    assert_eq!(score.scoring, Scoring::Table(ScoreTable::NES.cap(0)));

    let duel = json!({"rules": {"shift_delay": 5}, "handling": [{"shift_repeat": 0}]});
    let duel: versus::Config = serde_json::from_value(duel).unwrap();
    let own = duel.handling.unwrap()[0];
    assert_eq!((own.shift_delay, own.shift_repeat), (5, 0));
}

#[test]
fn a_goal_is_neither_out_of_reach_nor_won_for_nothing() {
    let error = read(json!({"goal": {"level": 500}})).unwrap_err();
    assert_eq!(error, "the level to reach must be 1 to 99, and not 500");
    assert!(read(json!({"preset": "tgm", "goal": {"level": 500}})).is_ok());
    let error = read(json!({"preset": "nes", "goal": {"t_spin": {"lines": 2}}})).unwrap_err();
    assert_eq!(error, "the goal is a T-spin, but spins are off");

    let mut game = Game::new(GUIDELINE.goal(Goal::Dig), 1).unwrap();
    game.apply(Action::Step(Input::HardDrop)).unwrap();
    assert_eq!(game.status(), Status::Playing);
}

#[test]
fn json_changes_what_a_preset_gives() {
    let pictures = [".../###/.#.", ".#./##./.#.", ".../.#./###", ".#./.##/.#."];
    let written = json!({
        "preset": "nes",
        "level": 18,
        "movement": {"custom": {
            "base": "srs",
            "shapes": [{"piece": "T", "pictures": pictures, "spawn": [1, -2]}],
            "kicks": [{"pieces": ["T", "I"], "from": "south", "to": "west", "offsets": [[0, -3]]}],
        }},
        "randomizer": {"bag": ["T"]},
        "gravity": {"table": [{"level": 0, "rows": 3, "frames": 2}]},
        "attack": {"plain": [1, 2, 3, 4]},
        "scoring": {"table": {"hard_drop": 5}},
    });
    let system = (RotationSystem::SRS.shapes(Piece::T, pictures))
        .and_then(|it| it.spawn(Piece::T, (1, -2)))
        .and_then(|it| {
            it.kicks(
                &[Piece::I, Piece::T],
                Facing::South,
                Facing::West,
                &[(0, -3)],
            )
        });
    let config = (Config::nes().level(18))
        .movement(Movement::Custom(system.unwrap()))
        .randomizer(Randomizer::Bag(Table::of([Piece::T])))
        .gravity(Gravity::Table(Table::of([Speed::new(0, 3, 2)])))
        .attack(AttackTable::GUIDELINE.plain([1, 2, 3, 4]))
        .scoring(Scoring::Table(ScoreTable::NES.hard_drop(5)));
    assert_eq!(read(written), Ok(config));

    let mut game = Game::new(config.first_delay(0), 0).unwrap();
    game.frames(4, Buttons::CLOCKWISE);
    assert_eq!(
        game.at(),
        Placement::new(Piece::T, Facing::West, 6, 19 - 3 - 6)
    );
    game.steps("!");
    assert_eq!(game.view().score(), 5 * 9);
}

#[test]
fn a_bad_table_names_its_fault() {
    let custom = |system| json!({"movement": {"custom": system}});
    let shapes =
        |pictures: [&str; 4]| custom(json!({"shapes": [{"piece": "S", "pictures": pictures}]}));
    let kicks = |to, offsets: Value| {
        custom(json!({"kicks": [{"pieces": ["T"], "from": "east", "to": to, "offsets": offsets}]}))
    };
    let speed = |level, frames| json!({"level": level, "rows": 1, "frames": frames});
    let (flat, upright) = (".##/##.", "#./##/.#");
    for (config, fault) in [
        (
            shapes([flat, upright, "##./.##", upright]),
            "picture 3 of S does not show that piece",
        ),
        (
            shapes([flat, "", flat, upright]),
            "picture 2 of S does not show that piece",
        ),
        (
            shapes([flat; 4]),
            "picture 2 of S is not the one before it, turned clockwise",
        ),
        (
            shapes([".SS/SS.", upright, flat, upright]),
            "picture 1 of S must be up to 4 rows",
        ),
        (
            shapes(["...##/..##.", upright, flat, upright]),
            "picture 1 of S must be up to 4 rows",
        ),
        (
            kicks("east", json!([])),
            "a turn ends in another facing, and not in East again",
        ),
        (
            kicks("west", json!([[0, -8]])),
            "at most 7 cells each way, and not (0, -8)",
        ),
        (
            kicks("west", json!(vec![[0, 0]; 25])),
            "no more than 24 items",
        ),
        (
            json!({"gravity": {"table": []}}),
            "the table must have 1 to 30 entries, and not 0",
        ),
        (
            json!({"gravity": {"table": [speed(5, 2), speed(3, 1)]}}),
            "must rise, but 5 is followed by 3",
        ),
        (
            json!({"gravity": {"table": [speed(1, 0)]}}),
            "frames of a speed must be 1 to 65535, and not 0",
        ),
        (json!({"attack": {"combos": [1]}}), "unknown field `combos`"),
        (json!({"preset": "snes"}), "unknown variant `snes`"),
        (
            json!({"preset": "tgm", "level": 10}),
            "the level must be 0 to 9, and not 10",
        ),
        (
            json!({"holes": {"messy": {"between": 0, "within": 101}}}),
            "0 to 100, and not 101",
        ),
    ] {
        let error = read(config).unwrap_err();
        assert!(error.contains(fault), "{error}");
    }

    let mut pieces = Piece::ALL.into_iter().zip(0..);
    let crowded = pieces.try_fold(RotationSystem::SRS, |system, (piece, x)| {
        system.kicks(&[piece], Facing::North, Facing::South, &[(x, 0); MAX_KICKS])
    });
    assert_eq!(crowded, Err(RotationError::Full));
}

/// The first pieces of many games, read off the previews.
fn openings(randomizer: Randomizer) -> impl Iterator<Item = Vec<Piece>> {
    (0..10_000).map(move |seed| {
        let game = Game::new(GUIDELINE.previews(7).randomizer(randomizer), seed).unwrap();
        [&[game.at().piece], game.view().next()].concat()
    })
}

#[test]
fn the_nes_randomizer_has_its_bias() {
    use Piece::*;
    let mut pairs = [[0_u32; 7]; 7];
    for opening in openings(Randomizer::Nes) {
        (opening.windows(2)).for_each(|pair| pairs[pair[0] as usize][pair[1] as usize] += 1);
    }
    for (last, next) in Piece::ALL
        .into_iter()
        .flat_map(|a| Piece::ALL.map(|b| (a, b)))
    {
        let expected = match (last, next) {
            (O, O) | (S, S) => 4.0,
            _ if last == next => 2.0,
            (T, Z) | (J | L, T) | (Z, J) | (I, S) => 12.0,
            _ => 10.0,
        };
        let after = pairs[last as usize];
        let found = 64.0 * f64::from(after[next as usize]) / f64::from(after.iter().sum::<u32>());
        assert!(
            (found - expected).abs() < 1.0,
            "{next} after {last}: {found}"
        );
    }
}

#[test]
fn a_history_seldom_repeats_and_a_bag_deals_what_is_in_it() {
    use Piece::*;
    for (randomizer, rolls) in [(Randomizer::TGM_1, 4), (Randomizer::TGM_2, 6)] {
        let (mut repeats, mut expected) = (0.0, 0.0);
        for opening in openings(randomizer) {
            assert!(![S, Z, O].contains(&opening[0]));
            for run in opening.windows(5) {
                let kinds = BTreeSet::from_iter(&run[..4]);
                expected += (kinds.len() as f64 / 7.0).powi(rolls);
                repeats += f64::from(kinds.contains(&run[4]));
            }
        }
        assert!(
            (repeats / expected - 1.0).abs() < 0.12,
            "{repeats} for {expected}"
        );
    }
    for mut opening in openings(Randomizer::Bag(Table::of([T, I, T, O]))).take(20) {
        opening.chunks_mut(4).for_each(<[_]>::sort);
        assert_eq!(opening, [I, O, T, T, I, O, T, T]);
    }
}

#[test]
fn without_blocking_an_attack_cancels_nothing() {
    let rows = format!("#........./{}", "#####.####/".repeat(4));
    let mut game = game(GUIDELINE.blocking(Blocking::Off), &rows, "I");
    let (lines, hole) = (3, None);
    game.apply(Action::Garbage { lines, hole }).unwrap();
    let (events, cancelled, sent) = (game.steps("c!"), 0, 4);
    assert!(events.contains(&Event::Attacked { cancelled, sent }));
    assert!(events.contains(&Event::GarbageRose { rows: 3 }));
}

#[test]
fn messy_holes_move_between_attacks_and_within_them() {
    let columns = |between, within| {
        let config = GUIDELINE
            .holes(Holes::Messy { between, within })
            .garbage_cap(16);
        let mut game = game(config, EMPTY, "O");
        for (lines, hole) in [(4, None); 4] {
            game.apply(Action::Garbage { lines, hole }).unwrap();
        }
        game.steps("!");
        let hole = |y| (0..10).find(|&x| game.view().cell(x, y) == Some(Cell::Empty));
        let holes = Vec::from_iter((0..16).rev().map(hole));
        Vec::from_iter(
            (1..16)
                .filter(|&row| holes[row] != holes[row - 1])
                .map(|row| row % 4),
        )
    };
    assert!(columns(0, 0).is_empty());
    assert_eq!(BTreeSet::from_iter(columns(100, 0)), [0].into());
    assert_eq!(BTreeSet::from_iter(columns(0, 100)), [1, 2, 3].into());
}

#[test]
fn a_position_in_postcard_of_format_one_opens() {
    let mut position = Position::new("#...".parse().unwrap());
    (position.combo, position.back_to_back) = (3, true);
    let stored = [40, 4, b'#', b'.', b'.', b'.', 0, 3, 1];
    assert_eq!(postcard::from_bytes(&stored), Ok(position));
    position.chain = 5;
    let stored = postcard::to_allocvec(&position).unwrap();
    assert_eq!(postcard::from_bytes(&stored), Ok(position));
}
