//! This game as a [`parlour_game::Game`].

use parlour_game::{Outcome, Role};

use crate::game::Origin;
use crate::{Action, Config, Game, Hint, View, Word};

impl parlour_game::Game for Game {
    const NAME: &str = "wordguess";

    parlour_game::inherent_items!(crate);

    /// A salt would give every day's word away, so it goes into no share code.
    fn origin(&self) -> Option<(Config, u64)> {
        let seed = self.seed().filter(|_| self.config.salt == 0)?;
        Some((self.config.clone(), seed))
    }

    /// A date counts as a seed.
    fn is_from_seed(&self) -> bool {
        match self.origin {
            Origin::Seed(seed) => self.answer == Word::generate(&self.config, seed),
            Origin::Date(date) => self.answer == Word::daily(&self.config, date),
            Origin::Given => false,
        }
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
            Self::Guess(_) | Self::GiveUp => Role::Player,
            Self::Tick { .. } => Role::Host,
            Self::MarkHelped => Role::Help,
        }
    }

    parlour_game::usual_actions!();
}
