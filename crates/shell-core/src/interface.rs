//! This game as a [`parlour_game::Game`].

use core::time::Duration;

use parlour_game::{Outcome, Role};

use crate::{Action, Game, Hint, View};

impl parlour_game::Game for Game {
    const NAME: &str = "shell";

    parlour_game::inherent_items!(crate);
}

impl parlour_game::View for View {
    type Hint = Hint;

    fn outcome(&self) -> Outcome {
        Outcome {
            status: self.status(),
            score: Some(self.score().into()),
            millis: self.elapsed_millis(),
            helped: self.is_helped(),
        }
    }

    fn hint(&self) -> Option<Hint> {
        Self::hint(self)
    }
}

impl parlour_game::Action for Action {
    #[inline]
    fn role(&self) -> Role {
        match self {
            Self::Pick(_) => Role::Player,
            Self::Tick { .. } => Role::Host,
            Self::MarkHelped => Role::Help,
        }
    }

    fn duration(&self) -> Duration {
        match *self {
            Self::Tick { millis } => Duration::from_millis(millis.into()),
            _ => Duration::ZERO,
        }
    }

    fn tick(millis: u32) -> Option<Self> {
        Some(Self::Tick { millis })
    }

    fn mark_helped() -> Self {
        Self::MarkHelped
    }
}
