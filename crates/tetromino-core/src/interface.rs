//! This game as a [`parlour_game::Game`].

use core::time::Duration;

use parlour_game::{Outcome, Role};

use crate::{Action, FRAMES_PER_SECOND, Game, Placement, Status, View};

impl parlour_game::Game for Game {
    const NAME: &str = "tetromino";

    parlour_game::inherent_items!(crate);
}

impl parlour_game::View for View {
    type Hint = Placement;

    fn outcome(&self) -> Outcome {
        Outcome {
            status: match self.status() {
                Status::Playing => parlour_game::Status::Playing,
                Status::Won => parlour_game::Status::Won,
                Status::Lost(_) => parlour_game::Status::Lost,
            },
            score: Some(self.score()),
            millis: self.elapsed_millis(),
            helped: self.is_helped(),
        }
    }

    fn hint(&self) -> Option<Placement> {
        Self::hint(self)
    }

    fn hint_within(&self, effort: u32) -> Option<Placement> {
        Self::hint_within(self, effort)
    }
}

impl parlour_game::Action for Action {
    #[inline]
    fn role(&self) -> Role {
        match self {
            Self::Frame(_) => Role::Player,
            // A step or a placement takes no time, so a player with them could outrun the clock.
            Self::Step(_) | Self::Place(_) | Self::Garbage { .. } => Role::Host,
            Self::MarkHelped => Role::Help,
        }
    }

    #[inline]
    fn duration(&self) -> Duration {
        match self {
            Self::Frame(_) => Duration::from_secs(1) / FRAMES_PER_SECOND,
            _ => Duration::ZERO,
        }
    }

    #[inline]
    fn tick(_millis: u32) -> Option<Self> {
        None
    }

    fn mark_helped() -> Self {
        Self::MarkHelped
    }
}
