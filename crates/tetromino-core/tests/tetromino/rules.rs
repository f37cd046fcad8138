//! Clears, scores, garbage and the ends of a game.

use crate::play::{EMPTY, Play, clears, game};
use tetromino_core::*;

const GUIDELINE: Config = Config::guideline();

/// The name, points and attack of the clear that `script` makes with the first piece.
fn outcome(config: Config, rows: &str, piece: &str, script: &str) -> (String, u32, u8) {
    let clear = clears(&game(config, rows, piece).steps(script))[0];
    (clear.to_string(), clear.points(), clear.attack())
}

fn garbage(game: &mut Game, lines: u8, hole: Option<u8>) {
    game.apply(Action::Garbage { lines, hole }).unwrap();
}

#[test]
fn plain_clears_score_by_their_lines() {
    for (lines, name, points, attack) in [
        (1, "Single", 100, 0),
        (2, "Double", 300, 1),
        (3, "Triple", 500, 2),
        (4, "Quad", 800, 4),
    ] {
        let rows = format!("#........./{}", "#####.####/".repeat(lines));
        assert_eq!(
            outcome(GUIDELINE, &rows, "I", "c!"),
            (name.into(), points, attack)
        );
    }
}

#[test]
fn spins_are_told_apart() {
    let slot = "...#....../###...####/####.#####";
    assert_eq!(
        outcome(GUIDELINE, slot, "T", "c_c!"),
        ("T-spin double".into(), 1200, 4)
    );
    assert_eq!(
        outcome(GUIDELINE, slot, "T", "c_a!"),
        ("Mini T-spin single".into(), 200, 0)
    );
    assert_eq!(
        outcome(GUIDELINE, slot, "T", "c_!"),
        ("Single".into(), 100, 0)
    );
    assert_eq!(
        outcome(GUIDELINE.spins(Spins::Off), slot, "T", "c_c!"),
        ("Double".into(), 300, 1)
    );
    let tower = "##......../#........./#.########/#..#######/#.########";
    assert_eq!(
        outcome(GUIDELINE, tower, "T", "_<<c!"),
        ("T-spin triple".into(), 1600, 6)
    );
    let twist = "####..####/###..#####/#########.";
    assert_eq!(
        outcome(GUIDELINE.spins(Spins::All), twist, "S", "c<_c!"),
        ("Mini S-spin double".into(), 400, 1)
    );
}

#[test]
fn the_fifth_kick_makes_a_full_t_spin_and_not_a_mini() {
    // Of the two corners beside the point, only the upper is filled.
    let rows = "##......../#........./#.########/#..#######/#..#######";
    assert_eq!(
        outcome(GUIDELINE, rows, "T", "_<<c!"),
        ("T-spin double".into(), 1200, 4)
    );
}

#[test]
fn back_to_back_combos_and_perfect_clears_add_up() {
    let mut game = game(GUIDELINE.level(2), &"#####.####/".repeat(8), "II");
    let events = game.steps("c!c!");
    let [first, second] = clears(&events)[..] else {
        panic!("{events:?}")
    };
    assert_eq!(
        (first.back_to_back, first.combo, first.perfect, first.rows),
        (false, 0, false, 0b1111)
    );
    assert_eq!(
        (second.back_to_back, second.combo, second.perfect),
        (true, 1, true)
    );
    assert_eq!((second.points(), second.attack()), (1200 + 3200 + 50, 10));
    assert_eq!(game.view().score(), 2 * (800 + 4450) + 2 * (17 + 17));
}

#[test]
fn only_a_plain_clear_breaks_back_to_back_and_any_miss_ends_a_combo() {
    let mut game = game(GUIDELINE, &"#####.####/".repeat(6), "IOI");
    let chains = |game: &Game| {
        (
            game.view().position().back_to_back,
            game.view().position().combo,
        )
    };
    game.steps("c!");
    assert_eq!(chains(&game), (true, 1));
    game.steps("<<!");
    assert_eq!(chains(&game), (true, 0));
    game.steps("c!");
    assert_eq!(chains(&game), (false, 1));
    assert_eq!(game.view().board().to_string(), "..##.#..../..##.#....");
    assert_eq!(
        [2, 4, 5].map(|x| game.view().cell(x, 0).unwrap()),
        [Cell::Piece(Piece::O), Cell::Empty, Cell::Piece(Piece::I)]
    );
}

#[test]
fn an_attack_cancels_the_queue_first_and_the_rest_rises() {
    let rows = format!("#........./{}", "#####.####/".repeat(4));
    let mut sender = game(GUIDELINE, &rows, "I");
    garbage(&mut sender, 1, None);
    assert!(sender.steps("c!").contains(&Event::Attacked {
        cancelled: 1,
        sent: 3
    }));

    let mut buried = game(GUIDELINE.garbage_cap(2), &rows, "I");
    garbage(&mut buried, 5, Some(0));
    garbage(&mut buried, 3, Some(9));
    assert!(buried.steps("c!").contains(&Event::GarbageRose { rows: 2 }));
    assert_eq!(
        buried.view().board().to_string(),
        "#........./.#########/#########."
    );
    assert_eq!(buried.view().garbage(), 2);
}

#[test]
fn holes_move_as_configured() {
    let runs = |holes| {
        let mut game = game(GUIDELINE.holes(holes), EMPTY, "O");
        garbage(&mut game, 5, None);
        garbage(&mut game, 2, None);
        game.steps("!");
        let hole = |y| (0..10).find(|&x| game.view().cell(x, y) == Some(Cell::Empty));
        let holes: Vec<_> = (0..7).rev().map(hole).collect();
        holes
            .chunk_by(PartialEq::eq)
            .map(<[_]>::len)
            .collect::<Vec<_>>()
    };
    assert_eq!(runs(Holes::EachAttack), [5, 2]);
    assert_eq!(runs(Holes::Every { rows: 3 }), [3, 3, 1]);
    assert_eq!(runs(Holes::Chance { percent: 0 }), [7]);
    assert_eq!(runs(Holes::Chance { percent: 100 }), [1; 7]);
}

#[test]
fn there_are_three_ways_to_top_out() {
    let tower = |rows| "....#...../".repeat(rows);
    assert_eq!(
        game(GUIDELINE, &tower(21), "T").status(),
        Status::Lost(TopOut::BlockOut)
    );
    let last = |mut game: Game| *game.steps("!").last().unwrap();
    assert_eq!(
        last(game(GUIDELINE, &tower(20), "T")),
        Event::Lost(TopOut::LockOut)
    );
    let mut game = game(GUIDELINE.garbage_cap(99), EMPTY, "T");
    garbage(&mut game, 39, None);
    assert_eq!(last(game), Event::Lost(TopOut::PushOut));
}

#[test]
fn under_research_rules_a_piece_that_sticks_out_loses_before_it_clears() {
    let rows = format!("#####.####/{}", "#########./".repeat(9));
    let mut game = game(Config::research(), &rows, "I");
    assert!(game.apply(Action::Step(Input::Down)).is_err());
    game.steps("c!");
    assert_eq!(
        (game.status(), game.view().lines()),
        (Status::Lost(TopOut::LockOut), 0)
    );
}

#[test]
fn goals_are_won() {
    for (goal, lines, level) in [(Goal::SPRINT, 40, 5), (Goal::MARATHON, 150, 16)] {
        let mut game = Game::new(GUIDELINE.goal(goal), 3).unwrap();
        while let Some(placement) = game.hint() {
            assert!(game.view().lines() < lines);
            game.apply(Action::Place(placement)).unwrap();
        }
        assert_eq!((game.status(), game.view().level()), (Status::Won, level));
    }
    let mut game = game(GUIDELINE.goal(Goal::TIMED).gravity(Gravity::Off), EMPTY, "");
    assert_eq!(game.frames(7200, Buttons::NONE), [Event::Won]);
    assert_eq!(game.view().elapsed_millis(), 120_000);
    assert_eq!(
        game.apply(Action::Frame(Buttons::NONE)),
        Err(ActionError::GameOver)
    );
}

#[test]
fn the_busiest_frame_has_room_for_its_events() {
    let config = GUIDELINE
        .level_lines(1)
        .clear_delay(0)
        .goal(Goal::Frames(1));
    let mut game = game(config, &"######.###/".repeat(4), "OI");
    garbage(&mut game, 12, None);
    let all = Buttons::HOLD | Buttons::CLOCKWISE | Buttons::RIGHT | Buttons::HARD_DROP;
    assert_eq!(game.frames(1, all).len(), 12);
}

#[test]
fn a_placement_must_be_in_play_and_within_reach() {
    let mut game = game(GUIDELINE, "#########./#...######", "TOI");
    let mut place = |piece, x, y| {
        game.apply(Action::Place(Placement::new(piece, Facing::North, x, y)))
            .map(|events| events[0])
    };
    assert_eq!(
        place(Piece::I, 4, 2),
        Err(ActionError::WrongPiece(Piece::I))
    );
    assert_eq!(place(Piece::T, 2, 0), Err(ActionError::Unreachable));
    assert_eq!(place(Piece::T, 4, 3), Err(ActionError::Unreachable));
    assert_eq!(place(Piece::O, 4, 2), Ok(Event::Held(Piece::T)));
}

#[test]
fn impossible_rules_and_starts_name_their_cause() {
    let fault = |config| Game::new(config, 0).unwrap_err().to_string();
    assert_eq!(
        fault(GUIDELINE.width(17)),
        "the width must be 4 to 16, and not 17"
    );
    assert_eq!(
        fault(GUIDELINE.level(0)),
        "the level must be 1 to 99, and not 0"
    );
    assert!(fault(GUIDELINE.movement(Movement::Straight)).starts_with("straight drops need"));
    let fault = |rows: &str, queue: &[Piece]| {
        let position = Position::new(rows.parse().unwrap());
        Game::from_position(GUIDELINE, 0, position, queue)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        fault("....", &[]),
        "the board is 4 wide, but the rules' field is 10"
    );
    assert_eq!(fault("##########", &[]), "the board has a full row");
    assert_eq!(
        fault(EMPTY, &[Piece::T; 129]),
        "the queue has at most 128 pieces, and not 129"
    );
}

#[test]
fn an_attack_that_was_all_cancelled_can_be_passed_on() {
    let mut game = game(GUIDELINE, EMPTY, "T");
    let before = game.clone();
    assert!(
        game.apply(Action::Garbage {
            lines: 0,
            hole: None
        })
        .unwrap()
        .is_empty()
    );
    assert_eq!(game, before);
}

#[test]
fn a_view_in_json_has_the_ghost_and_the_cells() {
    let view = serde_json::to_value(game(GUIDELINE, EMPTY, "I").view()).unwrap();
    let row = |y| serde_json::json!([[3, y], [4, y], [5, y], [6, y]]);
    assert_eq!(
        [&view["falling_cells"], &view["ghost_cells"]],
        [&row(19), &row(0)]
    );
    assert_eq!(view["ghost"]["y"], 0);
}
