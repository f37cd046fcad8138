//! The rules, one example at a time.

use mines_core::{
    Action, ActionError, Board, Cell, Config, ConfigError, Event, FirstClick, FromBoardError, Game,
    GenerateError, Logic, MAX_SIDE, Pos, Status,
};

use Action::{Chord, CycleMark, Flag, Question, Reveal, Tick, Unmark};

const BOARD: &str = "...*.\n.....\n...*.";

fn at(x: u16, y: u16) -> Pos {
    Pos::new(x, y)
}

fn played(config: Config, actions: &[Action]) -> Game {
    let mut game = Game::from_board(config, BOARD.parse().unwrap()).unwrap();
    for &action in actions {
        game.apply(action).unwrap();
    }
    game
}

/// `001## 002## 001##`, and then `actions`.
fn opened(actions: &[Action]) -> Game {
    played(Config::default(), &[&[Reveal(at(0, 0))], actions].concat())
}

fn shown(game: &Game) -> String {
    game.view().to_string().trim().replace('\n', " ")
}

#[test]
fn an_opening_spreads_outward_and_stops_at_numbers() {
    let mut game = played(Config::default(), &[]);
    let events = game.apply(Reveal(at(0, 0))).unwrap();
    assert_eq!(shown(&game), "001## 002## 001##");
    let rings = events.iter().map(|event| match event {
        Event::Changed { pos, .. } => pos.x.max(pos.y),
        other => panic!("{other:?}"),
    });
    assert_eq!(rings.collect::<Vec<_>>(), [0, 1, 1, 1, 2, 2, 2, 2, 2]);
}

#[test]
fn a_flag_stops_a_flood_and_a_question_mark_does_not() {
    let marks = [Flag(at(1, 2)), Question(at(1, 0)), Reveal(at(0, 0))];
    let mut game = played(Config::default().question_marks(true), &marks);
    assert_eq!(shown(&game), "001## 002## 0F1##");
    game.apply(Unmark(at(1, 2))).unwrap();
    game.apply(Chord(at(0, 2))).unwrap();
    assert_eq!(shown(&game), "001## 002## 001##");
}

#[test]
fn marks_cycle_with_or_without_question_marks() {
    for (question_marks, expected) in [(false, "F#F#"), (true, "F?#F")] {
        let mut game = played(Config::default().question_marks(question_marks), &[]);
        for symbol in expected.chars() {
            game.apply(CycleMark(at(0, 0))).unwrap();
            assert!(shown(&game).starts_with(symbol));
        }
    }
}

#[test]
fn the_counter_goes_below_zero() {
    let game = opened(&[Flag(at(4, 0)), Flag(at(4, 1)), Flag(at(4, 2))]);
    assert_eq!(game.view().mines_left(), -1);
}

#[test]
fn a_win_flags_the_mines() {
    let mut game = opened(&[Flag(at(3, 0)), Chord(at(2, 0)), Reveal(at(4, 0))]);
    game.apply(Chord(at(4, 0))).unwrap();
    let events = game.apply(Reveal(at(4, 2))).unwrap();
    let changed = |pos, to| {
        let from = Cell::Hidden;
        Event::Changed { pos, from, to }
    };
    let last = changed(at(4, 2), Cell::Open(1));
    assert_eq!(events, [last, changed(at(3, 2), Cell::Flag), Event::Won]);
    assert_eq!(shown(&game), "001F1 00222 001F1");
    assert_eq!((game.status(), game.view().mines_left()), (Status::Won, 0));
}

#[test]
fn a_loss_shows_the_hit_the_other_mines_and_wrong_flags() {
    let game = opened(&[Flag(at(3, 1)), Chord(at(2, 0))]);
    assert_eq!(shown(&game), "001X# 002!# 001*#");
    assert_eq!((game.status(), game.view().mines_left()), (Status::Lost, 1));
    let game = opened(&[Flag(at(3, 0)), Reveal(at(3, 2))]);
    assert_eq!(shown(&game), "001F# 002## 001X#");
}

#[test]
fn each_refusal_names_its_cause() {
    let mut game = opened(&[Flag(at(3, 0))]);
    for (action, message) in [
        (Reveal(at(5, 0)), "cell 5,0 is off the 5x3 board"),
        (CycleMark(at(0, 3)), "cell 0,3 is off the 5x3 board"),
        (Reveal(at(0, 0)), "cell 0,0 is already open"),
        (Flag(at(0, 0)), "cell 0,0 is already open"),
        (Reveal(at(3, 0)), "cell 3,0 has a flag on it"),
        (
            Chord(at(4, 0)),
            "cell 4,0 is not open, so it cannot be chorded",
        ),
        (
            Chord(at(2, 1)),
            "cell 2,1 shows 2, but the flags around it count 1",
        ),
        (Question(at(4, 0)), "question marks are turned off"),
        (Action::Redo, "there is no move to redo"),
    ] {
        assert_eq!(game.apply(action).unwrap_err().to_string(), message);
    }
    game.apply(Reveal(at(3, 2))).unwrap();
    assert_eq!(game.apply(Flag(at(4, 0))), Err(ActionError::GameOver));
}

#[test]
fn time_runs_from_the_first_reveal_to_the_end_and_is_never_undone() {
    let tick = |millis| Tick { millis };
    let (first, fatal) = (Reveal(at(0, 0)), Reveal(at(3, 0)));
    let actions = [tick(1), first, tick(20), fatal, tick(300)];
    let mut game = played(Config::default(), &actions);
    assert_eq!(game.view().elapsed_millis(), 20);
    game.undo().unwrap();
    game.apply(tick(4000)).unwrap();
    assert_eq!(game.view().elapsed_millis(), 4020);
    assert!(game.view().can_redo());
}

#[test]
fn a_loss_can_be_undone_and_the_help_is_remembered() {
    let mut game = opened(&[Flag(at(3, 1)), Chord(at(2, 0))]);
    assert!(!game.view().is_helped());
    assert_eq!(game.undo().unwrap().last(), Some(&Event::Resumed));
    assert_eq!(shown(&game), "001## 002F# 001##");
    assert_eq!(game.redo().unwrap().last(), Some(&Event::Lost));
    assert!(game.view().is_helped());
    assert!(opened(&[Action::MarkHelped]).view().is_helped());
}

#[test]
fn the_first_reveal_deals_the_board_of_that_start() {
    for seed in 0..100 {
        let start = at(seed as u16 % 30, seed as u16 % 16);
        let mut game = Game::new(Config::expert(), seed).unwrap();
        assert_eq!((game.board(), game.view().start()), (None, None));
        game.apply(Reveal(start)).unwrap();
        assert_eq!(game.view().cell(start), Some(Cell::Open(0)));
        let board = Board::generate(&Config::expert().start(start), seed).unwrap();
        assert_eq!(game.board(), Some(&board));
    }
}

#[test]
fn a_fixed_start_an_undone_first_reveal_and_a_retry_all_hold_the_start() {
    let start = at(2, 7);
    let fixed = Game::new(Config::expert().start(start), 5).unwrap();
    let mut free = Game::new(Config::expert(), 5).unwrap();
    assert_eq!(free.retry(), free);
    free.apply(Reveal(start)).unwrap();
    free.apply(Tick { millis: 9 }).unwrap();
    free.undo().unwrap();
    assert_eq!(free.retry(), fixed);
    for mut game in [fixed, free] {
        let refusal = ActionError::NotTheStart { start };
        assert_eq!(game.apply(Reveal(at(0, 0))), Err(refusal));
        assert!(game.board().is_some());
    }
}

#[test]
fn a_deal_that_fails_leaves_the_game_undealt() {
    let coin_toss = Config::custom(2, 2, 1).first_click(FirstClick::Safe);
    let mut game = Game::new(coin_toss.no_guess(), 1).unwrap();
    let before = game.clone();
    let refusal = game.apply(Reveal(at(0, 0)));
    assert_eq!(refusal, Err(ActionError::Deal(GenerateError::NoneExists)));
    assert_eq!(game, before);
}

#[test]
fn a_bad_config_makes_no_game() {
    let cause = ConfigError::TooManyMines {
        mines: 73,
        max: 72,
        opening: true,
    };
    let made = Game::new(Config::beginner().mines(73), 0);
    assert_eq!(made, Err(GenerateError::Config(cause)));
}

#[test]
fn the_smallest_game_is_won_by_its_first_click() {
    let config = Config::custom(1, 2, 1).first_click(FirstClick::Safe);
    let mut game = Game::new(config, 0).unwrap();
    game.apply(Reveal(at(0, 1))).unwrap();
    assert_eq!((shown(&game).as_str(), game.status()), ("F 1", Status::Won));
}

#[test]
fn a_board_of_ones_own_sets_the_config_and_has_its_start_checked() {
    let from = |start| Game::from_board(Config::expert().start(start), BOARD.parse().unwrap());
    let config = Config::custom(5, 3, 2);
    assert_eq!(*from(at(0, 0)).unwrap().config(), config.start(at(0, 0)));
    let on_a_number = config.start(at(2, 0)).first_click(FirstClick::Safe);
    assert_eq!(*from(at(2, 0)).unwrap().config(), on_a_number);
    assert_eq!(from(at(3, 0)), Err(FromBoardError::StartIsMine(at(3, 0))));
    let off_board = from(at(9, 9)).unwrap_err().to_string();
    assert_eq!(off_board, "the start 9,9 is off the 5x3 board");
    let unguarded = played(Config::default(), &[Reveal(at(3, 0))]);
    assert_eq!((unguarded.status(), unguarded.seed()), (Status::Lost, None));
}

#[test]
fn a_board_of_ones_own_must_keep_a_no_guess_promise() {
    let from = |config| Game::from_board(config, BOARD.parse().unwrap());
    let needs_guess = |start, allowed| Err(FromBoardError::NeedsGuess { start, allowed });
    let corner = Config::default().start(at(0, 0));
    assert_eq!(from(corner.logic(Logic::Pairs)).err(), None);
    assert_eq!(
        from(corner.logic(Logic::Singles)),
        needs_guess(at(0, 0), Logic::Singles)
    );
    assert_eq!(
        from(Config::default().logic(Logic::Pairs)),
        needs_guess(at(2, 1), Logic::Pairs)
    );

    let config = Config::expert().no_guess();
    let made_ahead = Game::from_board(config, Board::generate(&config, 3).unwrap()).unwrap();
    assert_eq!(*made_ahead.config(), config.start(config.centre()));
}

#[test]
fn the_view_lists_cells_and_neighbours_in_reading_order() {
    let game = opened(&[]);
    let view = game.view();
    assert_eq!(view.cells().nth(7), Some((at(2, 1), Cell::Open(2))));
    assert_eq!((view.cells().count(), view.rows().len()), (15, 3));
    let around: Vec<Pos> = view.neighbours(at(4, 0)).map(|(pos, _)| pos).collect();
    assert_eq!(around, [at(3, 0), at(3, 1), at(4, 1)]);
    assert!(format!("{view:?}").contains(r###"["001##", "002##", "001##"]"###));
    assert_eq!(view.cell(at(5, 0)), None);
    assert_eq!(view.neighbours(at(5, 0)).count(), 0);
}

#[test]
fn the_largest_flood_needs_no_stack() {
    let play = || {
        let board = Board::new(MAX_SIDE, MAX_SIDE, [at(0, 0)]).unwrap();
        let mut game = Game::from_board(Config::default(), board).unwrap();
        let events = game.apply(Reveal(at(500, 500))).unwrap();
        assert_eq!(events.len(), 1024 * 1024 + 1);
        assert_eq!(game.status(), Status::Won);
        game.undo().unwrap();
        assert!(game.view().cells().all(|(_, cell)| cell == Cell::Hidden));
    };
    let thread = std::thread::Builder::new().stack_size(64 * 1024);
    thread.spawn(play).unwrap().join().unwrap();
}
