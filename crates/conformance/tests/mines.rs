//! Minesweeper keeps the properties of every game.

use conformance::{Stream, Subject, Undoable};
use mines_core::{
    Action, ActionError, Board, Cell, Config, Event, FirstClick, Game, GenerateError, Logic, Pos,
    Status, View,
};
use proptest::prelude::*;

struct Mines;

conformance::suite!(Mines, undo);

#[test]
fn a_flood_takes_memory_in_line_with_its_cells() {
    for side in [100, 300, 1000] {
        let counted = allocation_counter::measure(|| {
            let board = Board::from_mines(side, side, [Pos::new(0, 0)]).unwrap();
            let mut game = Game::from_board(Config::default(), board).unwrap();
            game.apply(Action::Reveal(Pos::new(50, 50))).unwrap();
            assert_eq!(game.status(), Status::Won);
        });
        let per_cell = counted.bytes_max / u64::from(side).pow(2);
        assert!(per_cell <= 40, "{per_cell} bytes a cell at side {side}");
    }
}

#[test]
fn an_expert_game_with_a_full_history_fits_the_heap() {
    let config = Config::expert().no_guess();
    let counted = allocation_counter::measure(|| {
        let mut game = Game::new(config, 1).unwrap();
        let mut dice = Stream::new(1);
        for _ in 0..2 * config.history {
            game.apply(Action::CycleMark(Pos::new(0, 0))).unwrap();
        }
        while !game.status().is_over() {
            let action = Mines::likely_action(&game, &mut dice);
            let _refused_or_not = game.apply(action);
        }
    });
    assert!(counted.bytes_max <= Mines::HEAP, "{counted:?}");
}

impl Subject for Mines {
    type Game = Game;
    type Config = Config;
    type Action = Action;
    type Event = Event;
    type View = View;
    type NewError = GenerateError;
    type ActionError = ActionError;

    fn configs() -> impl Strategy<Value = Config> {
        let size = (0..12_u16, 1..10_u16, 0..30_u32).prop_map(|(width, height, percent)| {
            Config::custom(width, height, u32::from(width * height) * percent / 100)
        });
        let first_click = prop::sample::select(&[FirstClick::Safe, FirstClick::Opening]);
        let start = prop::option::weighted(0.3, (0..4_u16, 0..4_u16));
        let logic = prop::option::of(prop::sample::select(&[Logic::Singles, Logic::Total]));
        let history = prop::sample::select(&[0, 1, 5, 1000, u32::MAX]);
        (size, first_click, start, logic, any::<bool>(), history).prop_map(
            |(mut config, first_click, start, logic, question_marks, history)| {
                config.start = start.map(|(x, y)| Pos::new(x, y));
                config.logic = logic;
                config
                    .first_click(first_click)
                    .question_marks(question_marks)
                    .history(history)
            },
        )
    }

    fn default_configs() -> Vec<Config> {
        let levels = [Config::default(), Config::intermediate(), Config::expert()];
        [levels, levels.map(Config::no_guess)].concat()
    }

    fn new_game(config: Config, seed: u64) -> Result<Game, GenerateError> {
        Game::new(config, seed)
    }

    fn authored_game(config: Config, seed: u64) -> Option<Game> {
        Game::from_board(config, Board::generate(config, seed).ok()?).ok()
    }

    fn likely_action(game: &Game, dice: &mut Stream) -> Action {
        let view = game.view();
        let is_mine = |pos| game.board().is_some_and(|board| board.is_mine(pos));
        if let Some(start) = view.start()
            && !view.is_started()
        {
            return Action::Reveal(start);
        }
        let pos = Pos::new(
            dice.below(view.width().into()) as u16,
            dice.below(view.height().into()) as u16,
        );
        match view.cell(pos) {
            _ if dice.below(8) == 0 => Action::Tick { millis: 16 },
            Some(Cell::Open(_)) => Action::Chord(pos),
            _ if is_mine(pos) => Action::Flag(pos),
            Some(Cell::Flag) => Action::CycleMark(pos),
            _ => Action::Reveal(pos),
        }
    }

    fn any_action(game: &Game, dice: &mut Stream) -> Action {
        let mut coordinate = |side: u16| match dice.below(16) {
            0 => u16::MAX,
            _ => dice.below(u32::from(side) + 1) as u16,
        };
        let view = game.view();
        let pos = Pos::new(coordinate(view.width()), coordinate(view.height()));
        let actions = [
            Action::Reveal(pos),
            Action::Chord(pos),
            Action::CycleMark(pos),
            Action::Flag(pos),
            Action::Question(pos),
            Action::Unmark(pos),
            Action::Tick { millis: u32::MAX },
            Action::Undo,
            Action::Redo,
            Action::MarkHelped,
        ];
        *dice.choose(&actions).unwrap()
    }

    fn apply(
        game: &mut Game,
        action: Action,
    ) -> Result<impl IntoIterator<Item = Event>, ActionError> {
        game.apply(action)
    }

    fn view(game: &Game) -> impl Sized {
        game.view()
    }

    fn owned_view(game: &Game) -> View {
        game.view().clone()
    }

    fn is_over(game: &Game) -> bool {
        game.status().is_over()
    }
}

impl Undoable for Mines {
    type Position = (String, Status, i32);

    const UNDO: Action = Action::Undo;
    const REDO: Action = Action::Redo;

    fn position(game: &Game) -> Self::Position {
        let view = game.view();
        (view.to_string(), view.status(), view.mines_left())
    }

    fn history_limit(game: &Game) -> usize {
        game.config().history as usize
    }
}
