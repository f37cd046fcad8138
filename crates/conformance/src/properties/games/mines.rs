use mines_core::{Action, Board, Cell, Click, Config, FirstClick, Game, Logic, Pos, Status};
use parlour_seed::Stream;
use proptest::prelude::*;

use crate::{Subject, Undoable};

impl Subject for Game {
    fn configs() -> impl Strategy<Value = Config> {
        let size = (0..12_u16, 1..10_u16, 0..30_u32).prop_map(|(width, height, percent)| {
            Config::custom(width, height, u32::from(width * height) * percent / 100)
        });
        let first_click = prop::sample::select(&[FirstClick::Safe, FirstClick::Opening]);
        let start = prop::option::weighted(0.3, (0..4_u16, 0..4_u16));
        let logic = prop::option::of(prop::sample::select(&[Logic::Singles, Logic::Total]));
        let history = prop::sample::select(&[0, 1, 5, 1000, u32::MAX]);
        let needs = prop::option::weighted(0.1, Just(Logic::Pairs));
        let bbbv = prop::option::weighted(0.1, (0..8_u32, 6..30_u32));
        let fair = (logic, needs, bbbv);
        (size, first_click, start, fair, any::<bool>(), history).prop_map(
            |(mut config, first_click, start, fair, question_marks, history)| {
                config.start = start.map(|(x, y)| Pos::new(x, y));
                (config.logic, config.needs, config.bbbv) = fair;
                if config.needs.is_some() || config.bbbv.is_some() {
                    config.effort = 50_000;
                }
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

    fn authored_game(config: Config, seed: u64) -> Option<Game> {
        Game::from_board(config, Board::generate(&config, seed).ok()?).ok()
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
            Action::WastedClick(Click::Chord),
        ];
        *dice.choose(&actions).unwrap()
    }

    /// The first reveal of a no-guess game may find that no board exists.
    fn can_go_on(game: &Game) -> bool {
        let config = game.config();
        game.board().is_some() || (config.hardest_logic().is_none() && config.bbbv.is_none())
    }
}

impl Undoable for Game {
    type Position = (String, Status, i32);

    fn position(game: &Game) -> Self::Position {
        let view = game.view();
        (view.to_string(), view.status(), view.mines_left())
    }

    fn history_limit(game: &Game) -> usize {
        game.config().history as usize
    }
}
