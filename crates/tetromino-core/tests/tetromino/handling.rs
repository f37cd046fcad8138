//! How a piece answers the buttons, frame by frame.

use crate::play::{EMPTY, Play, game};
use tetromino_core::*;

const NONE: Buttons = Buttons::NONE;
const GUIDELINE: Config = Config::guideline();

fn columns(game: &mut Game, frames: usize, buttons: Buttons) -> Vec<i8> {
    (0..frames)
        .map(|_| {
            game.frames(1, buttons);
            game.at().x
        })
        .collect()
}

/// The frames until the first lock, with the buttons that `buttons` gives for each.
fn frames_to_lock(game: &mut Game, buttons: impl Fn(usize) -> Buttons) -> Option<usize> {
    (1..2000).find(|&frame| {
        game.frames(1, buttons(frame));
        game.view().pieces() > 0
    })
}

#[test]
fn pieces_spawn_in_the_middle_and_drop_a_row_if_they_can() {
    assert_eq!(
        game(GUIDELINE, EMPTY, "I").at().cells(),
        [(3, 19), (4, 19), (5, 19), (6, 19)]
    );
    assert_eq!(
        game(GUIDELINE, EMPTY, "O").at().cells(),
        [(4, 19), (4, 20), (5, 19), (5, 20)]
    );
    assert_eq!(game(GUIDELINE, &"....#...../".repeat(20), "T").at().y, 20);
}

#[test]
fn a_held_shift_waits_and_then_repeats() {
    let config = GUIDELINE.shift_delay(3).shift_repeat(2);
    assert_eq!(
        columns(&mut game(config, EMPTY, "T"), 8, Buttons::RIGHT),
        [5, 5, 5, 6, 6, 7, 7, 8]
    );
    assert_eq!(
        columns(
            &mut game(config.shift_repeat(0), EMPTY, "T"),
            4,
            Buttons::LEFT
        ),
        [3, 3, 3, 1]
    );
}

#[test]
fn tapping_the_opposite_key_does_not_kill_auto_shift() {
    let mut game = game(
        GUIDELINE.width(16).shift_delay(3).shift_repeat(1),
        &".".repeat(16),
        "T",
    );
    assert_eq!(columns(&mut game, 4, Buttons::RIGHT), [8, 8, 8, 9]);
    assert_eq!(
        columns(&mut game, 2, Buttons::RIGHT | Buttons::LEFT),
        [8, 8]
    );
    assert_eq!(columns(&mut game, 3, Buttons::RIGHT), [9, 10, 11]);
}

#[test]
fn gravity_follows_the_curve() {
    for level in 1..=19 {
        let n = f64::from(level - 1);
        let frames_a_row = 60.0 * (0.8 - 0.007 * n).powf(n);
        let mut game = game(GUIDELINE.level(level), EMPTY, "I");
        let frames = (1..).find(|_| {
            game.frames(1, NONE);
            game.at().y == 0
        });
        assert_eq!(
            frames,
            Some((19.0 * frames_a_row - 1e-9).ceil() as u32),
            "level {level}"
        );
    }
    for config in [
        GUIDELINE.level(20),
        GUIDELINE.level(MAX_LEVEL),
        GUIDELINE.gravity(Gravity::Instant),
    ] {
        let mut game = game(config.height(24), EMPTY, "I");
        game.frames(1, NONE);
        assert_eq!(game.at().y, 0);
    }
}

#[test]
fn drops_score_by_the_row() {
    let mut game = game(GUIDELINE, EMPTY, "T");
    game.frames(10, Buttons::SOFT_DROP);
    assert_eq!((game.at().y, game.view().score()), (15, 4));
    assert_eq!(game.view().ghost().unwrap().y, 0);
    assert_eq!(
        game.frames(5, Buttons::HARD_DROP)[0],
        Event::HardDropped { rows: 15 }
    );
    assert_eq!((game.view().pieces(), game.view().score()), (1, 34));
}

#[test]
fn each_lock_down_mode_allows_its_own_stalling() {
    let lock = |mode, stalls: bool| {
        let mut game = game(
            GUIDELINE.gravity(Gravity::Instant).lock_down(mode),
            EMPTY,
            "T",
        );
        frames_to_lock(&mut game, |frame| match frame % 20 {
            10 if stalls => Buttons::LEFT,
            0 if stalls => Buttons::RIGHT,
            _ => NONE,
        })
    };
    assert_eq!(lock(LockDown::Extended, false), Some(1 + 30));
    assert_eq!(lock(LockDown::Extended, true), Some(15 * 10 + 30));
    assert_eq!(lock(LockDown::Infinite, true), None);
    assert_eq!(lock(LockDown::Classic, true), Some(1 + 30));
    assert_eq!(lock(LockDown::Off, true), Some(1));
}

#[test]
fn a_new_lowest_row_gives_back_the_restarts() {
    let mut game = game(GUIDELINE.gravity(Gravity::Instant), "#####.....", "O");
    game.frames(1, NONE);
    game.steps(&"<>".repeat(8));
    game.frames(20, NONE);
    game.steps(">");
    game.frames(20, NONE);
    game.steps(">");
    assert_eq!(frames_to_lock(&mut game, |_| NONE), Some(31));
}

#[test]
fn a_floor_kick_goes_up_and_restarts_gravity() {
    let mut game = game(GUIDELINE.lock_down(LockDown::Off), EMPTY, "T");
    game.steps("_");
    game.frames(59, NONE);
    game.steps("c");
    assert_eq!(game.at().cells(), [(3, 0), (3, 1), (3, 2), (4, 1)]);
    game.steps("a");
    game.frames(59, NONE);
    assert_eq!(game.at().y, 1);
    game.frames(1, NONE);
    assert_eq!(game.at().y, 0);
}

#[test]
fn turning_an_i_at_the_spawn_never_ends_the_game() {
    for config in [GUIDELINE, Config::classic(), Config::research()] {
        for (width, height) in [(4, 4), (config.width, config.height)] {
            let mut game = game(config.size(width, height), &".".repeat(width.into()), "I");
            let start = game.at();
            game.steps("cccc");
            assert_eq!((game.status(), game.at()), (Status::Playing, start));
        }
    }
}

#[test]
fn half_turns_are_optional() {
    let refused = game(GUIDELINE, EMPTY, "T").apply(Action::Step(Input::HalfTurn));
    assert_eq!(refused, Err(ActionError::Blocked(Input::HalfTurn)));
    let mut game = game(GUIDELINE.movement(Movement::Srs180), EMPTY, "T");
    game.steps("_2");
    assert_eq!(game.at(), Placement::new(Piece::T, Facing::South, 4, 1));
}

#[test]
fn hold_works_once_between_locks() {
    let mut game = game(GUIDELINE, EMPTY, "TIOLJSZ");
    game.steps("c<h");
    assert_eq!(
        (game.at().piece, game.view().hold()),
        (Piece::I, Some(Piece::T))
    );
    assert_eq!(
        game.view().next(),
        [Piece::O, Piece::L, Piece::J, Piece::S, Piece::Z]
    );
    assert!(game.apply(Action::Step(Input::Hold)).is_err());
    game.steps("!h");
    assert_eq!(game.at(), Placement::new(Piece::T, Facing::North, 4, 19));
}

#[test]
fn a_tap_in_the_delay_is_kept_for_the_next_piece() {
    let mut game = game(GUIDELINE.entry_delay(2).clear_delay(3), "###....###", "IT");
    game.frames(1, Buttons::HARD_DROP);
    game.frames(1, Buttons::CLOCKWISE | Buttons::LEFT);
    game.frames(3, Buttons::HARD_DROP);
    assert_eq!(
        game.apply(Action::Step(Input::Left)),
        Err(ActionError::NoPiece)
    );
    game.frames(2, NONE);
    assert_eq!(game.at(), Placement::new(Piece::T, Facing::East, 3, 19));
}

#[test]
fn the_classic_game_is_bare() {
    let mut game = game(Config::classic(), &".".repeat(13), "T");
    let view = game.view();
    assert_eq!(
        (view.next().len(), view.ghost(), view.can_hold()),
        (0, None, false)
    );
    assert!(game.apply(Action::Step(Input::Anticlockwise)).is_err());
    game.steps("c<<<<<<");
    assert_eq!(
        game.apply(Action::Step(Input::Clockwise)),
        Err(ActionError::Blocked(Input::Clockwise))
    );
    // It falls 21 rows, and locks when the next is due.
    assert_eq!(frames_to_lock(&mut game, |_| NONE), Some(22 * 30));
    while game.apply(Action::Step(Input::HardDrop)).is_ok() {}
    assert_eq!(game.status(), Status::Lost(TopOut::BlockOut));
}

#[test]
fn after_its_restarts_a_piece_locks_on_its_next_landing() {
    let ways = [
        ("#####..###", "O", [Buttons::RIGHT, Buttons::LEFT], 16),
        // Its 16th turn lifts it, and the 17th sets it down.
        (EMPTY, "T", [Buttons::CLOCKWISE, Buttons::ANTICLOCKWISE], 17),
    ];
    for (rows, piece, [there, back], last) in ways {
        let mut game = game(GUIDELINE, rows, piece);
        game.steps("_");
        game.frames(1, NONE);
        let mut moves = 0;
        while game.view().pieces() == 0 {
            game.frames(1, [there, back][moves % 2]);
            moves += 1;
            game.frames(3, NONE);
        }
        assert_eq!(moves, last, "{piece}");
    }
}
