//! This game as a [`parlour_game::Game`].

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

    parlour_game::usual_actions!();
}
