//! This game as a [`parlour_game::Game`].

use parlour_game::{Outcome, Role};

use crate::{Action, Board, Config, DEFAULT_EFFORT, Game, Hint, View};

impl parlour_game::Game for Game {
    const NAME: &str = "mines";

    parlour_game::inherent_items!(crate);

    fn as_dealt(&self) -> Self {
        let mut game = Self::set_up(self.config, self.seed, self.board.clone());
        game.view.start = self.view.start;
        game
    }

    fn origin(&self) -> Option<(Config, u64)> {
        Some((self.config.start(self.view.start?), self.seed?))
    }

    fn is_from_seed(&self) -> bool {
        let Some((config, seed)) = self.origin() else {
            return self.board.is_none();
        };
        let capped = config.effort(config.effort.min(DEFAULT_EFFORT));
        Board::generate(&capped, seed).ok() == self.board
    }
}

impl parlour_game::View for View {
    type Hint = Hint;

    fn outcome(&self) -> Outcome {
        Outcome {
            status: self.status(),
            score: None,
            millis: self.elapsed_millis(),
            helped: self.is_helped(),
        }
    }

    fn hint(&self) -> Option<Hint> {
        Self::hint(self)
    }

    fn hint_within(&self, effort: u32) -> Option<Hint> {
        Self::hint_within(self, effort)
    }
}

impl parlour_game::Action for Action {
    #[inline]
    fn role(&self) -> Role {
        match self {
            Self::Tick { .. } => Role::Host,
            Self::Undo | Self::Redo | Self::MarkHelped => Role::Help,
            _ => Role::Player,
        }
    }

    parlour_game::usual_actions!(undo);
}
