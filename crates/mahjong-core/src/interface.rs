//! This game as a [`parlour_game::Game`].

use parlour_game::{Outcome, Role};

use crate::{Action, DEFAULT_EFFORT, Game, Hint, Status, View};

impl parlour_game::Game for Game {
    const NAME: &str = "mahjong";

    parlour_game::inherent_items!(crate);

    fn is_from_seed(&self) -> bool {
        let effort = self.config.effort.min(DEFAULT_EFFORT);
        let again = |seed| Self::new(self.config.clone().effort(effort), seed).ok();
        (self.seed.and_then(again)).is_some_and(|again| again.dealt == self.dealt)
    }
}

impl parlour_game::View for View {
    type Hint = Hint;

    fn outcome(&self) -> Outcome {
        Outcome {
            status: match self.status() {
                Status::Playing => parlour_game::Status::Playing,
                Status::Won => parlour_game::Status::Won,
                Status::Stuck => parlour_game::Status::Lost,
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
    #[inline]
    fn role(&self) -> Role {
        match self {
            Self::Remove(_) => Role::Player,
            Self::Tick { .. } => Role::Host,
            Self::Shuffle(_) | Self::Undo | Self::Redo | Self::MarkHelped => Role::Help,
        }
    }

    parlour_game::usual_actions!(undo);
}
