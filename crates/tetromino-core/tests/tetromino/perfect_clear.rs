//! The perfect-clear solver gives the published counts, and agrees with a plain search.

use parlour_game::{Effort, OutOfEffort};
use proptest::prelude::*;
use tetromino_core::*;

fn solver(rows: &str, memos: usize) -> Result<PerfectClear<Vec<Memo>>, PerfectClearError> {
    let (board, table) = (rows.parse().unwrap(), vec![Memo::default(); memos]);
    PerfectClear::new(
        Generator::default(),
        board,
        rows.split('/').count() as u8,
        table,
    )
}

fn queue(letters: &str) -> Vec<Piece> {
    letters
        .chars()
        .map(|letter| letter.try_into().unwrap())
        .collect()
}

/// Solution-finder's counts.
#[test]
fn it_gives_the_published_counts() {
    for case in include_str!("perfect-clears.txt").lines() {
        let [rows, pattern, hold, solved] = case.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let mut solver = solver(rows, 1 << 16).unwrap().hold(hold == "hold");
        let pattern: Pattern = pattern.parse().unwrap();
        let found = pattern
            .queues()
            .filter(|queue| solver.is_solved_by(queue, &mut Effort(u32::MAX)).unwrap());
        assert_eq!(
            format!("{}/{}", found.count(), pattern.count()),
            solved,
            "{case}"
        );
    }
}

/// Tries every placement of every piece that can be played.
fn plain_search(position: Position, rows: i8, queue: &[Piece], hold: bool) -> bool {
    let mut queue = queue.to_vec();
    let mut position = position;
    if queue.is_empty() {
        queue.extend(position.hold.take());
    }
    Piece::ALL.into_iter().any(|piece| {
        let mut position = position;
        let used = position
            .select(piece, queue.iter().copied())
            .filter(|_| hold || piece == queue[0]);
        used.is_some_and(|used| {
            let placements = Generator::default().placements(&position.board, piece);
            placements
                .iter()
                .filter(|at| at.cells().iter().all(|&(_, y)| y < rows))
                .any(|at| {
                    let mut position = position;
                    let clear = position.lock(at).unwrap();
                    clear.perfect
                        || plain_search(position, rows - clear.lines() as i8, &queue[used..], hold)
                })
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn it_agrees_with_a_plain_search_and_its_solutions_play(
        rows in prop::sample::select(&["..../..../..../....", "#..../#..../#..../#....", "##..../#...../###.../##..##", "#.#../..#../...##/#...."]),
        queue in prop::collection::vec(prop::sample::select(&Piece::ALL), 1..=5),
        (hold, memos) in (any::<bool>(), prop::sample::select(&[0, 3, 1000])),
    ) {
        let Ok(solver) = solver(rows, memos) else { return Ok(()) };
        let mut position = Position::new(rows.parse().unwrap());
        let solution = solver.hold(hold).solve(&queue, &mut Effort(u32::MAX)).unwrap();
        prop_assert_eq!(solution.is_some(), plain_search(position, 4, &queue, hold));
        if let Some(solution) = solution {
            for &at in solution.iter() {
                prop_assert!(Generator::default().placements(&position.board, at.piece).contains(at));
                position.lock(at).unwrap();
            }
            prop_assert_eq!(position.board.stack_height(), 0);
        }
    }
}

#[test]
fn a_search_that_runs_out_can_be_taken_up_again() {
    let mut solver = solver(&["####......"; 4].join("/"), 1 << 16).unwrap();
    let mut tries =
        std::iter::repeat_with(|| solver.is_solved_by(&queue("SZOSZOS"), &mut Effort(2000)));
    assert_eq!(tries.next(), Some(Err(OutOfEffort)));
    let fresh = self::solver(&["####......"; 4].join("/"), 1 << 16)
        .unwrap()
        .is_solved_by(&queue("SZOSZOS"), &mut Effort(u32::MAX));
    assert_eq!(tries.take(1000).find(Result::is_ok), Some(fresh));
}

#[test]
fn a_board_that_has_none_names_the_cause() {
    let fault = |rows: &str| solver(rows, 0).unwrap_err();
    assert_eq!(fault("#.../...."), PerfectClearError::Cells(7));
    assert_eq!(fault("............"), PerfectClearError::Width(12));
    assert_eq!(fault(&["...."; 12].join("/")), PerfectClearError::Rows(12));
    assert_eq!(
        fault(&[".........."; 10].join("/")),
        PerfectClearError::Pieces(25)
    );
    assert_eq!(fault("..../####"), PerfectClearError::FullRow);
}

#[test]
fn a_pattern_gives_each_of_its_queues_once() {
    let queues = |text: &str| {
        let pattern: Pattern = text.parse().unwrap();
        let queues: Vec<String> = pattern
            .queues()
            .map(|queue| queue.iter().map(|piece| piece.letter()).collect())
            .collect();
        assert_eq!(queues.len() as u64, pattern.count());
        queues.join(" ")
    };
    assert_eq!(queues("t, i o"), "TIO");
    assert_eq!(queues("T,[SZ]!"), "TSZ TZS");
    assert_eq!(queues("[^IOTL]p2"), "JS JZ SJ SZ ZJ ZS");
    assert_eq!(queues("[SZ][SZ]"), "SS SZ ZS ZZ");
    assert_eq!(queues("*"), "I O T L J S Z");
    let fault = |text: &str| text.parse::<Pattern>().unwrap_err();
    assert_eq!(fault("[SZ"), PatternError::Bracket);
    assert_eq!(fault("[]"), PatternError::NoChoice);
    assert_eq!(fault("*p8"), PatternError::Count(7));
    assert_eq!(fault("[SZ]p"), PatternError::Count(2));
    assert_eq!(fault(" "), PatternError::Length);
    assert_eq!(fault("*!*!*!*!*!"), PatternError::Length);
}
