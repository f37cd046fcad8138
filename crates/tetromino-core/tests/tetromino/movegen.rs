//! The move generator agrees with a naive search, with published counts, and with the engine.

use crate::naive;
use parlour_seed::Stream;
use proptest::prelude::*;
use proptest::sample::select;
use tetromino_core::*;

const MOVEMENTS: [Movement; 4] = [
    Movement::Srs,
    Movement::Srs180,
    Movement::Classic,
    Movement::Straight,
];
const SPINS: [Spins; 3] = [Spins::Off, Spins::T, Spins::All];

/// A ragged stack with caves, and no full row.
fn rubble(width: u8, height: u8, stack: u8, seed: u64) -> Board {
    let mut dice = Stream::new(seed);
    let (mut board, density) = (Board::new(width, height).unwrap(), 10 + dice.below(45));
    for y in 0..stack.min(height) {
        let gap = dice.below(width.into()) as u8;
        for x in 0..width {
            board
                .set(x, y, x != gap && dice.below(100) < density)
                .unwrap();
        }
    }
    board
}

fn check_against_naive(rules: Generator, board: &Board) {
    for piece in Piece::ALL {
        let placements = rules.placements(board, piece);
        let mut found: Vec<_> = placements.iter().map(|at| (at.cells(), at.spin)).collect();
        found.sort();
        let expected = Vec::from_iter(naive::placements(rules, board, piece));
        assert_eq!(found, expected, "{piece} on {board:?} under {rules:?}");
        assert_eq!(placements.len(), found.len());
        assert!(placements.iter().all(|at| placements.contains(at)));
    }
}

fn locked(events: impl IntoIterator<Item = Event>) -> Option<(naive::Cells, Spin)> {
    events.into_iter().find_map(|event| match event {
        Event::Locked(at) => Some((at.cells(), at.spin)),
        _ => None,
    })
}

proptest! {
    // CI asks for more, by `PROPTEST_CASES`.
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn the_usual_rules_match_a_naive_search(width in 4..=10_u8, stack in 0..=21_u8, seed: u64) {
        check_against_naive(Generator::default(), &rubble(width, 40, stack, seed));
    }

    /// A low spawn puts the piece among the stack, where it cannot get everywhere.
    #[test]
    fn the_usual_rules_with_spins_match_it_from_any_row(
        (width, stack, spawn_row) in (4..=10_u8, 0..=21_u8, 0..=22_u8),
        (movement, seed) in (select(&[Movement::Srs, Movement::SrsPlus]), any::<u64>()),
    ) {
        let rules = Generator::default().movement(movement).spins(Spins::T).spawn_row(spawn_row);
        check_against_naive(rules, &rubble(width, 40, stack, seed));
    }

    #[test]
    fn all_rules_match_a_naive_search(
        (width, height) in (MIN_SIDE..=MAX_WIDTH, MIN_SIDE..=MAX_ROWS),
        (movement, spins) in (select(&MOVEMENTS), select(&SPINS)),
        (spawn_row, share, seed) in (0..80_u8, 0..=10_u16, any::<u64>()),
    ) {
        let rules = Generator::default().movement(movement).spins(spins).spawn_row(spawn_row);
        let stack = (u16::from(height) * share / 10) as u8;
        check_against_naive(rules, &rubble(width, height, stack, seed));
    }

    #[test]
    fn the_inputs_lead_to_each_placement(
        (width, height, stack) in (MIN_SIDE..=MAX_WIDTH, MIN_SIDE..=MAX_HEIGHT, 0..12_u8),
        (movement, spins) in (select(&MOVEMENTS), select(&SPINS)),
        seed: u64,
    ) {
        let base = match movement {
            Movement::Straight => Config::research(),
            Movement::Classic => Config::classic(),
            _ => Config::guideline(),
        };
        let config = base.size(width, height).movement(movement).spins(spins)
            .gravity(Gravity::Off).lock_down(LockDown::Infinite);
        let position = Position::new(rubble(width, height, stack, seed));
        let game = Game::from_position(config, seed, position, &[]).unwrap();
        let view = game.view();
        let Some(start) = view.falling() else { return Ok(()) };
        for target in view.generator().placements_from(view.board(), start).iter() {
            let inputs = view.inputs(target).unwrap();
            let expected = Some((target.cells(), target.spin));
            let (mut stepped, mut tapped, mut placed) = (game.clone(), game.clone(), game.clone());
            let steps = inputs.iter().flat_map(|&input| stepped.apply(Action::Step(input)).unwrap());
            prop_assert_eq!(locked(steps), expected);
            let frames = inputs.iter().flat_map(|input| [Buttons::NONE, input.button()]);
            let taps = frames.flat_map(|buttons| tapped.apply(Action::Frame(buttons)).unwrap());
            prop_assert_eq!(locked(taps), expected);
            prop_assert_eq!(locked(placed.apply(Action::Place(target)).unwrap()), expected);
        }
    }
}

#[test]
fn every_width_and_height_matches_a_naive_search() {
    for (width, height) in
        (MIN_SIDE..=MAX_WIDTH).flat_map(|w| (MIN_SIDE..=MAX_ROWS).map(move |h| (w, h)))
    {
        let board = rubble(
            width,
            height,
            height / 2,
            u64::from(width) * 100 + u64::from(height),
        );
        check_against_naive(Generator::default().spawn_row(height), &board);
    }
}

fn perft(queue: &str, effort: u64) -> Result<u64, PerftError> {
    let queue: Vec<Piece> = queue
        .chars()
        .map(|letter| letter.try_into().unwrap())
        .collect();
    Generator::default().perft(&Board::default(), &queue, effort)
}

/// `.ci/perft` has the deeper ones, which need a release build.
#[test]
fn perft_gives_the_published_counts() {
    for (depth, nodes) in [1, 17, 153, 5266, 188_374].into_iter().enumerate() {
        assert_eq!(perft(&"IOLJSZ"[..depth], u64::MAX), Ok(nodes));
    }
}

#[test]
fn perft_with_t_spins_gives_the_published_count() {
    use Piece::{O, S, T, Z};
    let generator = Generator::default().spins(Spins::T);
    assert_eq!(
        generator.perft(&Board::default(), &[Z, S, O, T, T], u64::MAX),
        Ok(3_855_122)
    );
}

#[test]
fn perft_stays_within_its_limits() {
    assert_eq!(perft("IOL", 17 + 153), Ok(5266));
    assert_eq!(perft("IOL", 17 + 152), Err(PerftError::OutOfEffort));
    assert_eq!(perft(&"T".repeat(13), 1), Err(PerftError::Depth(13)));
}

#[test]
fn the_inputs_are_the_fewest_and_hold_when_they_must() {
    use Input::*;
    let game = Game::from_position(
        Config::guideline(),
        0,
        Position::default(),
        &[Piece::T, Piece::O],
    )
    .unwrap();
    let inputs = |piece, facing, x, y| {
        game.view()
            .inputs(Placement::new(piece, facing, x, y))
            .map(|inputs| inputs.to_vec())
    };
    assert_eq!(inputs(Piece::T, Facing::North, 4, 0), Some(vec![HardDrop]));
    assert_eq!(
        inputs(Piece::T, Facing::West, 5, 1),
        Some(vec![Anticlockwise, Right, HardDrop])
    );
    assert_eq!(
        inputs(Piece::O, Facing::North, 3, 0),
        Some(vec![Hold, Left, HardDrop])
    );
    assert_eq!(inputs(Piece::T, Facing::North, 4, 1), None);
    assert_eq!(inputs(Piece::T, Facing::North, i8::MAX, i8::MIN), None);
}

#[test]
fn a_board_reads_the_same_however_it_is_typed() {
    let board: Board = "#.../##.#".parse().unwrap();
    assert_eq!(
        (board.width(), board.height(), board.to_string().as_str()),
        (4, 40, "#.../##.#")
    );
    assert_eq!("\u{feff}....\r\n #... \r\n\r\n##.#\r\n".parse(), Ok(board));
}

#[test]
fn a_malformed_board_names_its_fault() {
    let fault = |text: &str| text.parse::<Board>().unwrap_err().to_string();
    assert_eq!(fault(" / "), "the board has no rows");
    assert_eq!(fault("..."), "a board is 4 to 16 cells wide, and not 3");
    assert_eq!(
        fault(&"..../".repeat(45)),
        "a board is 4 to 44 rows high, and not 45"
    );
    assert_eq!(
        fault("..../....."),
        "row 2 has 5 cells, but the board is 4 wide"
    );
    assert_eq!(
        fault("..../.é.."),
        "row 2, column 2 is 'é', and not `#` or `.`"
    );
}

#[test]
fn placing_clears_every_full_row() {
    let mut board: Board = "#.../####/..../##../####".parse().unwrap();
    assert_eq!(
        board.place(Placement::new(Piece::O, Facing::North, 1, 1)),
        None
    );
    assert_eq!(
        board.place(Placement::new(Piece::O, Facing::North, 2, 1)),
        Some(0b1011)
    );
    assert_eq!(board.to_string(), "#.../..##");
}
