//! Chances, hints and the bot, against brute force and the true board.

use std::collections::BTreeSet;

use mines_core::{
    Action, AnalysisError, Board, Bot, Cell, Chance, Config, FirstClick, Game, Hint, Logic, Pos,
    Position, PositionError, Status,
};
use proptest::prelude::*;

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn cells(position: &Position) -> Vec<(Pos, Cell)> {
    let all =
        (0..position.height()).flat_map(|y| (0..position.width()).map(move |x| Pos::new(x, y)));
    all.map(|pos| (pos, position.cell(pos).unwrap())).collect()
}

/// The hidden cells, and each layout of them that fits `numbers`, and the total if there is one.
fn layouts(position: &Position, numbers: &[(Pos, u8)], total: Option<u32>) -> (Vec<Pos>, Vec<u32>) {
    let hidden = cells(position)
        .into_iter()
        .filter(|(_, cell)| !cell.is_open());
    let hidden: Vec<Pos> = hidden.map(|(pos, _)| pos).collect();
    let near = |at: Pos| -> u32 {
        let touches = |pos: &Pos| pos.x.abs_diff(at.x) <= 1 && pos.y.abs_diff(at.y) <= 1;
        (0..)
            .zip(&hidden)
            .map(|(bit, pos)| u32::from(touches(pos)) << bit)
            .sum()
    };
    let sums = numbers
        .iter()
        .map(|&(pos, number)| (near(pos), u32::from(number)));
    let sums: Vec<_> = sums.chain(total.map(|total| (!0, total))).collect();
    let fits = |layout: &u32| {
        sums.iter()
            .all(|(mask, sum)| (layout & mask).count_ones() == *sum)
    };
    let layouts = (0..1 << hidden.len()).filter(fits).collect();
    (hidden, layouts)
}

/// Some safe cells of a small board are open. One position in four has a wrong number or total.
fn any_position() -> impl Strategy<Value = Position> {
    (2..7_usize, 1..4_usize, any::<[u8; 18]>(), 0..80_usize).prop_map(
        |(width, height, dice, spoil)| {
            let is_mine = |at: usize| at > 0 && dice[at] % 4 == 0;
            let mines = (0..width * height).filter(|&at| is_mine(at)).count();
            let mut text = format!(
                "{width}x{height}x{}",
                mines - usize::from(spoil > 70 && mines > 0)
            );
            for (at, die) in dice.iter().enumerate().take(width * height) {
                let touches = |other: &usize| {
                    (other % width).abs_diff(at % width) <= 1
                        && (other / width).abs_diff(at / width) <= 1
                };
                let number = (0..width * height)
                    .filter(touches)
                    .filter(|&other| is_mine(other))
                    .count();
                text += if at % width == 0 { "\n" } else { "" };
                match die / 64 {
                    _ if is_mine(at) => text.push('H'),
                    0 | 1 => text += &((number + usize::from(spoil == at)) % 9).to_string(),
                    _ => text.push('H'),
                }
            }
            position(&text)
        },
    )
}

fn numbers(position: &Position) -> Vec<(Pos, u8)> {
    let number = |(pos, cell)| {
        if let Cell::Open(number) = cell {
            Some((pos, number))
        } else {
            None
        }
    };
    cells(position).into_iter().filter_map(number).collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn chances_match_brute_force(position in any_position()) {
        let (hidden, layouts) = layouts(&position, &numbers(&position), Some(position.mine_count()));
        let Ok(analysis) = position.analyze() else {
            prop_assert!(layouts.is_empty());
            return Ok(());
        };
        prop_assert!(!layouts.is_empty());
        for (bit, &pos) in hidden.iter().enumerate() {
            let mined = layouts.iter().filter(|&layout| layout >> bit & 1 == 1).count();
            match analysis.chance(pos).unwrap() {
                Chance::Safe => prop_assert_eq!(mined, 0),
                Chance::Mine => prop_assert_eq!(mined, layouts.len()),
                Chance::Maybe(share) => {
                    prop_assert!(0 < mined && mined < layouts.len());
                    prop_assert!((share - mined as f64 / layouts.len() as f64).abs() < 1e-12);
                }
            }
        }
    }

    #[test]
    fn a_deduction_follows_from_its_numbers_alone(position in any_position()) {
        if let Ok(Some(Hint::Deduction(found))) = position.hint() {
            let total = (found.logic == Logic::Total).then_some(position.mine_count());
            let (hidden, layouts) = layouts(&position, &found.numbers, total);
            for (cells, bit) in [(&found.safe, 0), (&found.mines, 1)] {
                for pos in cells {
                    let index = hidden.iter().position(|other| other == pos).unwrap();
                    prop_assert!(layouts.iter().all(|layout| layout >> index & 1 == bit));
                }
            }
        }
    }

    #[test]
    fn positions_round_trip(position in any_position()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }
}

/// Follows hints to the end, and gives the hardest logic that they used.
fn follow_hints(game: &mut Game) -> Logic {
    let mut hardest = Logic::Singles;
    while let Some(hint) = game.hint() {
        let (safe, mines) = match hint {
            Hint::Start(pos) => (vec![pos], vec![]),
            Hint::Deduction(found) => {
                hardest = hardest.max(found.logic);
                (found.safe, found.mines)
            }
            other => panic!("{other}\n{}", game.view()),
        };
        for pos in mines {
            assert!(game.board().unwrap().is_mine(pos));
            game.apply(Action::Flag(pos)).unwrap();
        }
        for pos in safe {
            if game.view().cell(pos) == Some(Cell::Hidden) && !game.status().is_over() {
                game.apply(Action::Reveal(pos)).unwrap();
            }
        }
    }
    hardest
}

#[test]
fn hints_win_no_guess_games_with_the_easiest_logic() {
    let mut seen = BTreeSet::new();
    for seed in 0..300 {
        let mut game = Game::new(Config::custom(12, 10, 28).no_guess(), seed).unwrap();
        let hardest = follow_hints(&mut game);
        assert_eq!(game.status(), Status::Won);
        let rating = game.board().unwrap().rate(game.view().start().unwrap());
        assert_eq!(rating, Ok(Some(hardest)), "seed {seed}");
        seen.insert(hardest);
    }
    assert!(seen.contains(&Logic::Groups) && seen.contains(&Logic::Total));
}

#[test]
fn hints_read_as_sentences() {
    let sentence = |text| position(text).hint().unwrap().unwrap().to_string();
    assert_eq!(
        sentence("4x1x1\n1HHH"),
        "The 1 at 0,0 needs every hidden cell that it touches, so (1,0) is a mine."
    );
    assert_eq!(
        sentence("4x1x1\n1FHH"),
        "The mine total alone shows that (2,0) and (3,0) are safe."
    );
    assert_eq!(
        sentence("4x1x1\n1F1H"),
        "The 1 at 2,0 needs no more mines, so (3,0) is safe."
    );
    assert_eq!(
        sentence("4x1x1\n1H1F"),
        "The flag at 3,0 is wrong: that cell is certainly safe."
    );
    assert!(sentence("2x2x1\n11\nFH").starts_with("Nothing is certain."));
    assert_eq!(position("2x1x1\n1F").hint(), Ok(None));
}

#[test]
fn a_flag_on_the_cell_to_try_is_taken_off_first() {
    let hint = position("2x2x1\n11\nFF").hint().unwrap().unwrap();
    assert!(matches!(hint, Hint::FlagInTheWay(_)), "{hint}");

    let mut game = Game::new(Config::beginner().start(Pos::new(4, 4)), 1).unwrap();
    game.apply(Action::Flag(Pos::new(4, 4))).unwrap();
    game.apply(game.hint().unwrap().into()).unwrap();
    assert_eq!(game.hint(), Some(Hint::Start(Pos::new(4, 4))));
}

#[test]
fn with_too_little_effort_a_hint_is_true_or_says_that_it_is_unproven() {
    let mut kinds = BTreeSet::new();
    for (text, effort) in ["5x3x4\n1HHHH\nHHH2H\nHHHHH", "5x3x3\n01HHH\n12H2H\nHHHHH"]
        .into_iter()
        .flat_map(|text| (0..400).step_by(5).map(move |effort| (text, effort)))
    {
        let (position, exact) = (position(text), position(text).analyze().unwrap());
        match position.hint_within(effort).unwrap().unwrap() {
            Hint::Deduction(found) => {
                let all_are = |cells: &[Pos], chance| {
                    cells.iter().all(|&pos| exact.chance(pos) == Some(chance))
                };
                assert!(all_are(&found.safe, Chance::Safe) && all_are(&found.mines, Chance::Mine));
                kinds.insert("deduction");
            }
            Hint::Unproven(pos) => {
                assert_eq!(position.cell(pos), Some(Cell::Hidden));
                kinds.insert("unproven");
            }
            Hint::Guess { pos, probability } => {
                assert_eq!(exact.chance(pos), Some(Chance::Maybe(probability)));
            }
            other => panic!("{other}"),
        }
    }
    assert_eq!(kinds, BTreeSet::from(["deduction", "unproven"]));
}

#[test]
fn a_contradiction_names_its_place() {
    let error = |text| position(text).analyze().unwrap_err();
    assert_eq!(
        error("5x1x1\n0010H"),
        AnalysisError::Contradiction(Pos::new(2, 0))
    );
    assert_eq!(
        error("3x2x1\nH6H\nHHH"),
        AnalysisError::Contradiction(Pos::new(1, 0))
    );
    assert_eq!(error("6x1x1\n1HHHH1"), AnalysisError::WrongTotal(1));
}

/// A game in which every safe cell that passes `wanted` has been revealed.
fn part_played(config: Config, wanted: impl Fn(Pos) -> bool) -> Game {
    let board = mines_core::Board::generate(&config, 1).unwrap();
    let mut game = Game::from_board(config, board.clone()).unwrap();
    for (pos, _) in game.view().clone().cells() {
        if wanted(pos) && !board.is_mine(pos) && game.view().cell(pos) == Some(Cell::Hidden) {
            game.apply(Action::Reveal(pos)).unwrap();
        }
    }
    game
}

#[test]
fn chances_stay_exact_where_counts_overflow_a_float() {
    let lone = position(&format!(
        "200x200x8000\n1{}\n{}",
        "H".repeat(199),
        ("H".repeat(200) + "\n").repeat(199)
    ));
    let chance = lone.analyze().unwrap().chance(Pos::new(99, 99)).unwrap();
    assert!((chance.probability() - 7999.0 / 39996.0).abs() < 1e-12);

    let game = part_played(Config::custom(200, 200, 8000), |pos| {
        pos.x % 10 < 3 && pos.y % 10 < 3
    });
    let analysis = game.view().analyze().unwrap();
    let mut expected_mines = 0.0;
    for (pos, chance) in analysis.chances() {
        let wrong = if game.board().unwrap().is_mine(pos) {
            Chance::Safe
        } else {
            Chance::Mine
        };
        assert_ne!(chance, wrong);
        expected_mines += chance.probability();
    }
    assert!((expected_mines - 8000.0).abs() < 1e-6, "{expected_mines}");
}

#[test]
fn a_tangled_position_still_gives_what_is_certain() {
    let game = part_played(Config::custom(60, 60, 1000), |pos| {
        pos.x % 2 == 0 && pos.y % 2 == 0
    });
    let Err(AnalysisError::TooTangled { safe, mines }) =
        Position::from(game.view()).analyze_within(100_000)
    else {
        panic!("the position was counted");
    };
    let board = game.board().unwrap();
    assert!(!safe.is_empty() && safe.iter().all(|&pos| !board.is_mine(pos)));
    assert!(!mines.is_empty() && mines.iter().all(|&pos| board.is_mine(pos)));
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let error = |text: &str| text.parse::<Position>().unwrap_err();
    assert_eq!(error("\n\n3x2\nHHH"), PositionError::Header { line: 3 });
    assert_eq!(
        error("3x2x1\nHHH\nHH").to_string(),
        "line 3: the row has 2 cells, but the width is 3"
    );
    assert_eq!(
        error("3x2x1\nHHH").to_string(),
        "there are 1 rows, but the height is 2"
    );
    assert!(
        error("99999x99999x1")
            .to_string()
            .starts_with("a board cannot be")
    );
    assert!(error("2x1x2\nHH").to_string().starts_with("too many mines"));
    assert_eq!(
        position("\u{feff}3 X 1 X 1\r\n\r\n1 o ?  "),
        position("3x1x1\n1FH\n")
    );
}

#[test]
fn the_strong_player_beats_the_fast_one() {
    let config = Config::expert()
        .first_click(FirstClick::Safe)
        .start(Pos::new(0, 0));
    let wins = |bot: Bot| {
        let won = |&seed: &u64| bot.play(&mut Game::new(config, seed).unwrap()) == Ok(Status::Won);
        (0..1500).filter(won).count()
    };
    let (fast, strong) = (wins(Bot::Fast), wins(Bot::Strong));
    assert!(500 < fast && fast < strong, "{fast} and {strong}");
}

#[test]
fn the_player_wins_no_guess_games_through_wrong_flags() {
    for seed in 0..10 {
        let mut game = Game::new(Config::intermediate().no_guess(), seed).unwrap();
        (0..16).for_each(|x| drop(game.apply(Action::Flag(Pos::new(x, 4)))));
        assert_eq!(Bot::Strong.play(&mut game.clone()), Ok(Status::Won));
        while let Some(action) = Bot::Strong.pick(game.view()) {
            game.apply(action).unwrap();
        }
        assert_eq!(game.status(), Status::Won);
    }
}

/// An expert board with numbers where `is_open`, and 99 mines on the rest.
fn lattice(seed: u64, is_open: fn(&Pos) -> bool) -> (Board, Vec<Pos>) {
    let cells = (0..16).flat_map(|y| (0..30).map(move |x| Pos::new(x, y)));
    let (open, mut hidden): (Vec<_>, Vec<_>) = cells.partition(is_open);
    parlour_seed::Stream::new(seed).shuffle(&mut hidden);
    (Board::new(30, 16, hidden[..99].to_vec()).unwrap(), open)
}

#[test]
fn a_lattice_of_numbers_gets_the_same_exact_chances_either_way_round() {
    let patterns: [fn(&Pos) -> bool; 3] = [
        |pos| pos.x % 2 == 1 && pos.y % 2 == 1,
        |pos| pos.x % 2 == 0 && pos.y % 2 == 0,
        |pos| pos.y % 2 == 1 && (pos.x + pos.y / 2) % 2 == 0,
    ];
    for (board, open) in (0..).zip(patterns).map(|(seed, it)| lattice(seed, it)) {
        let analyze = |width, height, on_board: fn(u16, u16) -> Pos| {
            let symbol = |pos| match open.contains(&pos) {
                true => char::from(b'0' + board.adjacent_mines(pos)),
                false => 'H',
            };
            let row = |y| String::from_iter((0..width).map(|x| symbol(on_board(x, y)))) + "\n";
            let text = format!("{width}x{height}x99\n") + &String::from_iter((0..height).map(row));
            text.parse::<Position>().unwrap().analyze().unwrap()
        };
        let flat = analyze(30, 16, Pos::new);
        let chance = |pos| flat.chance(pos).map_or(0.0, Chance::probability);
        for (pos, turned) in analyze(16, 30, |x, y| Pos::new(29 - y, x)).chances() {
            assert!((turned.probability() - chance(Pos::new(29 - pos.y, pos.x))).abs() < 1e-12);
        }
        for &pos in &open {
            let around: f64 = pos.neighbours(30, 16).map(chance).sum();
            assert!((around - f64::from(board.adjacent_mines(pos))).abs() < 1e-9);
        }
        let total: f64 = flat.chances().map(|it| it.1.probability()).sum();
        assert!((total - 99.0).abs() < 1e-9 && board.mines().all(|pos| chance(pos) > 0.0));
    }
}

#[test]
fn a_larger_lattice_names_the_limit_that_it_meets() {
    let rows = format!("{}\n{}H\n", "H".repeat(61), "H3".repeat(30)).repeat(30);
    let position: Position = format!("61x60x1000\n{rows}").parse().unwrap();
    let error = position.analyze_within(u32::MAX).unwrap_err();
    assert!(matches!(error, AnalysisError::PastLimit { .. }), "{error}");
    assert!(error.to_string().contains("limit of"), "{error}");
}
