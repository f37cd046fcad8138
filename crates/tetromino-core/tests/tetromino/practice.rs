//! Puzzles and finesse.

use crate::play::{EMPTY, Play, game};
use tetromino_core::*;

const PUZZLE: Config = Config::guideline().randomizer(Randomizer::Off);

#[test]
fn a_finite_queue_runs_out_after_the_held_piece() {
    let mut game = game(PUZZLE.previews(2), EMPTY, "TIOL");
    let mut seen = Vec::new();
    for script in ["h", "!", "!", "!"] {
        game.steps(script);
        let view = game.view();
        let left = view.pieces_left().unwrap();
        seen.push((game.at().piece, view.next().len(), left, view.can_hold()));
        let saved = serde_json::to_string(&game).unwrap();
        assert_eq!(serde_json::from_str::<Game>(&saved).unwrap(), game);
    }
    let expected = [
        (Piece::I, 2, 2, false),
        (Piece::O, 1, 1, true),
        (Piece::L, 0, 0, true),
        (Piece::T, 0, 0, false),
    ];
    assert_eq!(seen, expected);
    game.steps("!");
    assert_eq!(game.status(), Status::Lost(TopOut::OutOfPieces));
    assert_eq!(game.retry().view().pieces_left(), Some(3));
    assert_eq!(Game::new(PUZZLE, 0), Err(ConfigError::NoPieces));
}

#[test]
fn each_goal_is_won_by_its_own_clear() {
    let slot = "...#....../###...####/####.#####";
    let lost = Status::Lost(TopOut::OutOfPieces);
    for (goal, rows, piece, script, status) in [
        (Goal::TSpin { lines: 2 }, slot, "T", "c_c!", Status::Won),
        (Goal::TSpin { lines: 3 }, slot, "T", "c_c!", lost),
        (Goal::TSpin { lines: 1 }, slot, "T", "c_a!", lost),
        (Goal::Attack(4), slot, "T", "c_c!", Status::Won),
        (Goal::Attack(5), slot, "T", "c_c!", lost),
        (Goal::PerfectClear, "###....###", "I", "!", Status::Won),
        (Goal::PerfectClear, "###...####", "T", "!", lost),
        (Goal::Dig, "###...####", "T", "!", Status::Won),
        (Goal::Dig, slot, "T", "c_c!", lost),
    ] {
        let mut game = game(PUZZLE.goal(goal), rows, piece);
        game.steps(script);
        assert_eq!(game.status(), status, "{goal:?} by {script}");
    }
    let mut game = game(Config::tgm().goal(Goal::Level(2)), EMPTY, "");
    assert_eq!(game.steps("!!").last(), Some(&Event::Won));
}

/// The fewest keys for each place of a facing, by its leftmost column.
fn keys(movement: Movement, piece: Piece, facing: Facing) -> String {
    let (generator, board) = (Generator::default().movement(movement), Board::default());
    let places = (0..10).filter_map(|x| board.landing(Placement::new(piece, facing, x, 9)));
    let count = |at| generator.finesse(&board, generator.spawn(&board, piece), at);
    places
        .map(|at| count(at).unwrap().len().to_string())
        .collect()
}

#[test]
fn the_fewest_keys_are_those_of_an_exhaustive_search() {
    use Piece::*;
    let (mut plain, mut with_half_turns) = (String::new(), String::new());
    for (pieces, table) in [
        (
            &[T, J, L][..],
            &["12101221", "223212332", "34323443", "232123322"][..],
        ),
        (&[S, Z], &["12101221", "222112322"]),
        (&[I], &["1210121", "2222112222"]),
        (&[O], &["122101221"]),
    ] {
        for &piece in pieces {
            for (facing, expected) in Facing::ALL.into_iter().zip(table) {
                assert_eq!(
                    keys(Movement::Srs, piece, facing),
                    *expected,
                    "{piece} {facing:?}"
                );
                plain += expected;
                with_half_turns += &keys(Movement::Srs180, piece, facing);
            }
        }
    }
    let counts = |digits: &str| ['0', '1', '2', '3', '4'].map(|it| digits.matches(it).count());
    assert_eq!(counts(&plain), [7, 40, 74, 32, 9]);
    assert_eq!(counts(&with_half_turns), [7, 43, 83, 29, 0]);
}

#[test]
fn a_game_counts_the_pieces_that_took_too_many_keys() {
    let faults = |rows, piece, presses: &[(Buttons, usize)]| {
        let mut game = game(Config::guideline().finesse(true), rows, piece);
        for &(buttons, frames) in presses {
            game.frames(frames, buttons);
            game.frames(1, Buttons::NONE);
        }
        let events = game.frames(1, Buttons::HARD_DROP);
        let fault = events.iter().find_map(|event| match *event {
            Event::FinesseFault { keys, fewest } => Some((keys, fewest)),
            _ => None,
        });
        assert_eq!(game.view().faults(), u32::from(fault.is_some()));
        fault
    };
    let (left, turn) = ((Buttons::LEFT, 1), (Buttons::CLOCKWISE, 1));
    assert_eq!(faults(EMPTY, "T", &[(Buttons::LEFT, 20)]), None);
    assert_eq!(faults(EMPTY, "T", &[left; 3]), Some((3, 1)));
    assert_eq!(faults(EMPTY, "T", &[turn; 3]), Some((3, 1)));
    assert_eq!(faults(EMPTY, "TO", &[turn, turn, (Buttons::HOLD, 1)]), None);
    let (slot, down) = ("...#....../###...####/####.#####", (Buttons::SOFT_DROP, 70));
    assert_eq!(faults(slot, "T", &[turn, down, turn]), None);
    let wobble = [left, (Buttons::RIGHT, 1), turn, down, turn];
    assert_eq!(faults(slot, "T", &wobble), Some((4, 2)));
}
