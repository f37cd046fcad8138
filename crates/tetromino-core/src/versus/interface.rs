//! A match as a [`parlour_game::Game`].

use core::time::Duration;

use parlour_game::{Outcome, Role};

use super::{Action, Hint, Match, Status, View};
use crate::Buttons;

impl parlour_game::Game for Match {
    const NAME: &str = "versus";

    parlour_game::inherent_items!(super);
}

impl parlour_game::View for View {
    type Hint = Hint;

    /// The outcome for player 0, to whom a draw is no win.
    fn outcome(&self) -> Outcome {
        Outcome {
            status: match self.status() {
                Status::Playing => parlour_game::Status::Playing,
                Status::Won(0) => parlour_game::Status::Won,
                Status::Won(_) | Status::Drawn => parlour_game::Status::Lost,
            },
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
    fn role(&self) -> Role {
        match self {
            Self::Frame(_) => Role::Player,
            // Were a forfeit a player's action, one player could send it in another's name.
            Self::Step { .. } | Self::Place { .. } | Self::Forfeit { .. } => Role::Host,
            Self::MarkHelped => Role::Help,
        }
    }

    fn duration(&self) -> Duration {
        match self {
            Self::Frame(_) => crate::Action::Frame(Buttons::NONE).duration(),
            _ => Duration::ZERO,
        }
    }

    fn tick(_millis: u32) -> Option<Self> {
        None
    }

    fn mark_helped() -> Self {
        Self::MarkHelped
    }
}
