//! The presets give the figures of the games that they follow.

use crate::play::{EMPTY, Play, clears, game};
use tetromino_core::*;

const NONE: Buttons = Buttons::NONE;
const NES: Config = Config::nes().first_delay(0);
const TGM: Config = Config::tgm();

/// The frames, from 1, in which an event of some kind comes while `buttons` are held.
fn when(game: &mut Game, frames: usize, buttons: Buttons, kind: fn(&Event) -> bool) -> Vec<usize> {
    (1..=frames)
        .filter(|_| game.frames(1, buttons).iter().any(kind))
        .collect()
}

fn falls(event: &Event) -> bool {
    matches!(event, Event::Fell(_))
}

fn shifts(event: &Event) -> bool {
    matches!(event, Event::Shifted(_))
}

fn spawns(event: &Event) -> bool {
    matches!(event, Event::Spawned(_))
}

/// Plays `buttons` until the piece locks.
fn lock(game: &mut Game, buttons: Buttons) {
    while game.view().falling().is_some() {
        game.frames(1, buttons);
    }
}

#[test]
fn nes_and_ars_pieces_spawn_flat_side_up_in_the_top_rows() {
    let cells = |config, piece| game(config, EMPTY, piece).at().cells();
    assert_eq!(cells(NES, "T"), [(4, 19), (5, 18), (5, 19), (6, 19)]);
    assert_eq!(cells(NES, "O"), [(4, 18), (4, 19), (5, 18), (5, 19)]);
    assert_eq!(cells(NES, "I"), [(3, 19), (4, 19), (5, 19), (6, 19)]);
    assert_eq!(cells(TGM, "L"), [(3, 18), (3, 19), (4, 19), (5, 19)]);

    let mut upright = game(NES, EMPTY, "I");
    upright.steps("c");
    assert_eq!(upright.at().cells(), [(5, 18), (5, 19), (5, 20), (5, 21)]);
    let mut resting = game(TGM, EMPTY, "T");
    resting.steps("_cc");
    assert_eq!(resting.at().cells(), [(3, 0), (4, 0), (4, 1), (5, 0)]);
}

#[test]
fn nes_gravity_and_the_first_wait() {
    for (level, frames) in [(0, 48), (8, 8), (9, 6), (12, 5), (18, 3), (28, 2), (29, 1)] {
        let mut game = game(NES.level(level), EMPTY, "T");
        assert_eq!(
            when(&mut game, 2 * frames, NONE, falls),
            [frames, 2 * frames]
        );
    }
    let first = || game(Config::nes().level(9), EMPTY, "T");
    assert_eq!(when(&mut first(), 103, NONE, falls), [97, 103]);
    assert_eq!(when(&mut first(), 7, Buttons::SOFT_DROP, falls), [3, 5, 7]);
}

#[test]
fn nes_auto_shift_charges_at_a_wall_and_stops_between_pieces() {
    let mut held = game(NES, EMPTY, "T");
    assert_eq!(when(&mut held, 30, Buttons::LEFT, shifts), [1, 17, 23, 29]);
    let both = Buttons::LEFT | Buttons::SOFT_DROP;
    assert!(when(&mut game(NES, EMPTY, "T"), 30, both, shifts).is_empty());

    let first_shift_of_the_next = |script| {
        let mut game = game(NES.level(29), EMPTY, "OT");
        game.steps(script);
        lock(&mut game, Buttons::LEFT);
        assert_eq!(when(&mut game, 10, Buttons::LEFT, spawns), [10]);
        when(&mut game, 16, Buttons::LEFT, shifts)[0]
    };
    assert_eq!(first_shift_of_the_next("<<<<_"), 1);
    assert_eq!(first_shift_of_the_next("_"), 16);
}

#[test]
fn nes_shifts_before_it_turns_and_has_no_hard_drop() {
    let mut game = game(NES, EMPTY, "T");
    let events = game.frames(1, Buttons::LEFT | Buttons::CLOCKWISE | Buttons::HARD_DROP);
    assert!(matches!(events[..], [Event::Shifted(_), Event::Turned(_)]));
}

#[test]
fn nes_soft_drop_scores_if_it_is_held_and_needs_a_press_for_each_piece() {
    let mut held = game(NES, EMPTY, "OO");
    lock(&mut held, Buttons::SOFT_DROP);
    assert_eq!((held.view().score(), held.view().frames()), (18, 39));
    assert_eq!(when(&mut held, 60, Buttons::SOFT_DROP, falls), [10 + 48]);

    let mut released = game(NES, EMPTY, "O");
    released.frames(20, Buttons::SOFT_DROP);
    lock(&mut released, NONE);
    assert_eq!(released.view().score(), 0);
}

#[test]
fn nes_delays_follow_the_height_and_the_beat() {
    for (height, frames) in [
        (1, 10),
        (2, 12),
        (5, 12),
        (6, 14),
        (13, 16),
        (14, 18),
        (17, 18),
    ] {
        let mut game = game(NES.level(29), &"....#...../".repeat(height), "OI");
        lock(&mut game, NONE);
        assert_eq!(when(&mut game, frames, NONE, spawns), [frames], "{height}");
    }
    let delays = [0, 1, 2, 3].map(|rows| {
        let mut game = game(NES.level(29), "###....###", "I");
        game.steps(&"v".repeat(rows));
        lock(&mut game, NONE);
        when(&mut game, 30, NONE, spawns)[0] - 10
    });
    assert_eq!(delays, [20, 17, 18, 19]);
}

#[test]
fn nes_levels_wait_for_a_high_start_and_score_by_the_new_one() {
    for (start, first_rise) in [(0, 10), (8, 90), (9, 100), (15, 100), (16, 110), (19, 140)] {
        let mut game = game(NES.level(start).width(4), "....", &"I".repeat(MAX_QUEUE));
        let mut before = 0;
        while game.view().level() == start {
            before = game.view().score();
            game.apply(Action::Place(game.hint().unwrap())).unwrap();
            assert!(game.view().lines() < first_rise + 4);
        }
        assert!(game.view().lines() >= first_rise, "from {start}");
        if first_rise < 128 {
            assert_eq!(game.view().score() - before, 40 * (u64::from(start) + 2));
        }
    }
}

#[test]
fn a_blocked_nes_spawn_loses_only_when_it_locks() {
    let blocked = || {
        let mut game = game(NES.level(19), &"......#.../".repeat(20), "OT");
        lock(&mut game, NONE);
        game.frames(10, NONE);
        game
    };
    assert_eq!(blocked().frames(2, NONE), [Event::Lost(TopOut::BlockOut)]);
    let mut saved = blocked();
    saved.frames(1, Buttons::LEFT);
    lock(&mut saved, NONE);
    assert_eq!(
        (saved.status(), saved.view().pieces()),
        (Status::Playing, 2)
    );
}

#[test]
fn ars_kicks_right_then_left_but_not_off_the_centre_column() {
    let mut at_wall = game(TGM, EMPTY, "T");
    at_wall.steps("a<<<<_a");
    assert_eq!(at_wall.at().cells(), [(0, 0), (1, 0), (1, 1), (2, 0)]);
    let mut long = game(TGM, EMPTY, "I");
    long.steps("c<<<<<");
    assert!(long.apply(Action::Step(Input::Clockwise)).is_err());

    // The L slides under an overhang. Its turn needs the top left and top middle of its box.
    let turns = |roof: &str| {
        let mut game = game(TGM, &format!("{roof}/{EMPTY}/{EMPTY}"), "L");
        game.steps(">>>_<<<");
        game.apply(Action::Step(Input::Clockwise)).is_ok()
    };
    assert!(turns("...#......"));
    let cramped = format!(".....#..../{EMPTY}/{EMPTY}");
    let mut game = game(TGM, &cramped, "T");
    game.steps("<_>>");
    assert!(game.apply(Action::Step(Input::Clockwise)).is_err());
}

#[test]
fn tgm_counts_pieces_and_lines_and_stops_before_each_hundred() {
    let mut game = game(TGM.width(8), "........", &"I".repeat(MAX_QUEUE));
    let mut stops = 0;
    while game.view().internal_level() < 300 {
        let (level, lines) = (game.view().internal_level(), game.view().lines());
        game.apply(Action::Place(game.hint().unwrap())).unwrap();
        let cleared = level + (game.view().lines() - lines) as u16;
        let is_stop = cleared % 100 == 99;
        stops += u32::from(is_stop);
        assert_eq!(game.view().internal_level(), cleared + u16::from(!is_stop));
        assert_eq!(
            u16::from(game.view().level()),
            game.view().internal_level() / 100
        );
    }
    assert!(stops > 0);
}

#[test]
fn tgm_gravity_reaches_20g_where_a_piece_appears_on_the_stack() {
    assert_eq!(
        when(&mut game(TGM, EMPTY, "T"), 128, NONE, falls),
        [64, 128]
    );
    // 80 rows in 256 frames.
    let mut middling = game(TGM.level(1), EMPTY, "T");
    assert_eq!(when(&mut middling, 16, NONE, falls), [4, 7, 10, 13, 16]);
    assert_eq!(game(TGM.level(5), EMPTY, "I").at().y, 0);

    let mut soft = game(TGM, EMPTY, "I");
    lock(&mut soft, Buttons::SOFT_DROP);
    assert_eq!(soft.view().frames(), 19);
}

#[test]
fn a_held_button_turns_or_holds_a_piece_before_it_appears() {
    let next = |config: Config, buttons| {
        let mut game = game(config.entry_delay(3).hard_drop(true), EMPTY, "OTI");
        game.frames(1, Buttons::HARD_DROP);
        game.frames(5, buttons);
        (game.at().piece, game.at().facing)
    };
    assert_eq!(next(TGM, NONE), (Piece::T, Facing::South));
    assert_eq!(next(TGM, Buttons::CLOCKWISE), (Piece::T, Facing::West));
    let modern = Config::guideline().initial_turn(true).initial_hold(true);
    assert_eq!(next(modern, Buttons::CLOCKWISE), (Piece::T, Facing::East));
    let both = Buttons::HOLD | Buttons::ANTICLOCKWISE;
    assert_eq!(next(modern, both), (Piece::I, Facing::West));
}

#[test]
fn auto_shift_pauses_after_a_turn_and_a_drop() {
    let config = Config::guideline().width(16).shift_delay(1).shift_repeat(1);
    for (button, pause, expected) in [
        (Buttons::CLOCKWISE, 0, &[1, 2, 3, 4, 5][..]),
        (Buttons::CLOCKWISE, 3, &[5]),
        (Buttons::HARD_DROP, 3, &[1, 5]),
    ] {
        let mut game = game(config.shift_pause(pause), &".".repeat(16), "TT");
        game.frames(1, Buttons::RIGHT);
        assert_eq!(
            when(&mut game, 5, Buttons::RIGHT | button, shifts),
            expected
        );
    }
}

#[test]
fn srs_plus_kicks_the_i_alike_both_ways() {
    let board: Board = "#........./##.#....#./#..##.#.##/.#.#..##.#"
        .parse()
        .unwrap();
    let mirrored: Board = ".........#/.#....#.##/##.#.##..#/#.##..#.#."
        .parse()
        .unwrap();
    let cells = |board, flip: fn(i8) -> i8| {
        let found = (Generator::default().movement(Movement::SrsPlus)).placements(board, Piece::I);
        let sorted = |at: Placement| at.cells().map(|(x, y)| (flip(x), y)).into();
        std::collections::BTreeSet::<std::collections::BTreeSet<_>>::from_iter(
            found.iter().map(sorted),
        )
    };
    assert_eq!(cells(&board, |x| x), cells(&mirrored, |x| 9 - x));

    let lifted = |movement, turn| {
        let mut game = game(Config::guideline().movement(movement), EMPTY, "I");
        game.steps(&format!("_{turn}"));
        game.at().cells()[0]
    };
    assert_eq!(lifted(Movement::SrsPlus, 'c'), (6, 0));
    assert_eq!(lifted(Movement::SrsPlus, 'a'), (3, 0));
}

#[test]
fn tetrio_attacks_follow_the_formulas() {
    let mut clear = clears(&game(Config::tetrio(), "#........./###....###", "I").steps("!"))[0];
    for (rows, spin, base) in [
        (0b1, Spin::None, 0.0),
        (0b1, Spin::Mini, 0.0),
        (0b11, Spin::Full, 4.0),
        (0b1111, Spin::None, 4.0),
    ] {
        for (chain, combo) in (0..600).flat_map(|chain| (0..24).map(move |combo| (chain, combo))) {
            (clear.rows, clear.spin, clear.combo) = (rows, spin, combo);
            (clear.back_to_back, clear.chain) = (chain > 0, chain);
            let (log, combo) = ((0.8 * f64::from(chain)).ln_1p(), f64::from(combo));
            let bonus = match chain {
                0 => 0.0,
                1 => (1.0 + log).floor(),
                _ => (1.0 + log).floor() + (1.0 + log.fract()) / 3.0,
            };
            let least = if combo < 2.0 {
                0.0
            } else {
                (1.25 * combo).ln_1p()
            };
            let expected = ((base + bonus) * (1.0 + combo / 4.0)).max(least);
            assert_eq!(AttackTable::TETRIO.rows(clear), expected as u8, "{clear:?}");
        }
    }
}

#[test]
fn tetrio_chains_grow_and_a_perfect_clear_adds_ten() {
    let mut game = game(Config::tetrio(), &"#####.####/".repeat(16), "IIII");
    let events = game.steps("c!c!c!c!");
    let chains = Vec::from_iter(clears(&events).iter().map(|clear| clear.chain));
    assert_eq!(chains, [0, 1, 2, 3]);
    assert_eq!(game.view().attack(), 4 + 6 + 8 + 11 + 10);
}

#[test]
fn tetrio_garbage_waits_for_its_delay_and_for_a_lock_that_clears_nothing() {
    let mut game = game(Config::tetrio(), "#........./###....###", "OIOO");
    let drop = |game: &mut Game, wait| {
        game.frames(wait, NONE);
        game.frames(1, Buttons::HARD_DROP);
        game.view().garbage()
    };
    let (lines, hole) = (11, None);
    game.apply(Action::Garbage { lines, hole }).unwrap();
    game.steps(">>>>");
    assert_eq!(drop(&mut game, 18), 11);
    assert_eq!(drop(&mut game, 1), 11);
    assert_eq!(drop(&mut game, 1), 3);
    assert_eq!(drop(&mut game, 1), 0);
}
