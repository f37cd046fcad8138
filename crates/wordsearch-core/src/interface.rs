//! This game as a [`parlour_game::Game`].

use parlour_game::{Outcome, Role};

use crate::{Action, DEFAULT_EFFORT, Game, Hint, Puzzle, Status, View};

impl parlour_game::Game for Game {
    const NAME: &str = "wordsearch";

    parlour_game::inherent_items!(crate);

    fn is_from_seed(&self) -> bool {
        self.origin.as_ref().is_some_and(|(config, seed)| {
            let capped = config.clone().effort(config.effort.min(DEFAULT_EFFORT));
            Puzzle::generate(&capped, *seed).as_ref() == Ok(&self.puzzle)
        })
    }
}

impl parlour_game::View for View {
    type Hint = Hint;

    fn outcome(&self) -> Outcome {
        Outcome {
            status: match self.status() {
                Status::Playing => parlour_game::Status::Playing,
                Status::Won => parlour_game::Status::Won,
            },
            score: None,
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
            Self::Select(_) => Role::Player,
            Self::Tick { .. } => Role::Host,
            Self::MarkHelped => Role::Help,
        }
    }

    parlour_game::usual_actions!();
}
