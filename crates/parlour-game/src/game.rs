//! The interface of every game.

use core::error::Error;
use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::ops::Deref;

use crate::checksum::checksum;
use crate::{Action, Outcome};

/// A game in play: [`apply`](Self::apply) actions to it, and draw its [`view`](Self::view).
///
/// It is a plain value. It reads no clock, entropy, global state or I/O, so a config, a seed and
/// the actions decide everything.
///
/// ```
/// use parlour_game::Game;
///
/// fn headline<G: Game>(game: &G) -> String {
///     format!("{}: {}", G::NAME, game.outcome().status)
/// }
///
/// let game = mines_core::Game::new(Default::default(), 42)?;
/// assert_eq!(headline(&game), "mines: playing");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Game: Clone + Debug + Eq + Hash + Send + Sync + 'static {
    /// What replays, share codes and commands call it, in letters from `a` to `z`.
    const NAME: &'static str;

    /// What kind of game to deal.
    type Config: Clone + Debug + Eq;
    /// The one way to change a game, time included.
    type Action: Action + From<<Self::View as View>::Hint>;
    /// Something that an action brought about, enough to animate it.
    type Event: Clone + Debug + Eq;
    /// The events of one action, in order.
    type Events: Deref<Target = [Self::Event]> + IntoIterator<Item = Self::Event>;
    /// What the player may know.
    type View: View;
    /// Why a config and a seed give no game.
    type GenerateError: Error + Send + Sync + 'static;
    /// Why an action was refused.
    type ActionError: Error + Send + Sync + 'static;

    /// The game that `config` and `seed` stand for.
    ///
    /// # Errors
    ///
    /// If the config is not valid, or no deal keeps its promises.
    fn new(config: Self::Config, seed: u64) -> Result<Self, Self::GenerateError>;

    /// Carries out `action`, and tells what came of it.
    ///
    /// # Errors
    ///
    /// If the rules do not allow the action now. Nothing has then changed.
    fn apply(&mut self, action: Self::Action) -> Result<Self::Events, Self::ActionError>;

    /// What the player may know.
    fn view(&self) -> &Self::View;

    /// What the game is played by. A deal of your own may need none.
    fn config(&self) -> Option<&Self::Config>;

    /// The seed. A deal of your own has none, unless chance goes on dealing after it.
    fn seed(&self) -> Option<u64>;

    /// A fresh game on the same deal. It does not count as helped.
    #[must_use = "this makes a new game, and leaves the old one as it is"]
    fn retry(&self) -> Self;

    /// Advice, or `None` once the game is over. It is the [view's](View::hint), unless the game can
    /// do better with its secrets. Asking does not count as help until
    /// [`mark_helped`](Action::mark_helped) is applied.
    fn hint(&self) -> Option<<Self::View as View>::Hint> {
        self.view().hint()
    }

    /// How the game stands.
    fn outcome(&self) -> Outcome {
        self.view().outcome()
    }

    /// Whether the game is won or lost.
    fn is_over(&self) -> bool {
        self.outcome().status.is_over()
    }

    /// A digest of the whole game, for finding out that two machines have gone out of step.
    ///
    /// It is wire data between programs of one release and one byte order, on 32 or 64 bits. It is
    /// no defence against forgery.
    fn checksum(&self) -> u64 {
        checksum(self)
    }

    /// The game before its first action, but with whatever has been dealt since: where a replay
    /// starts. Only a game that deals at its first move need write this.
    #[must_use = "this makes a new game, and leaves the old one as it is"]
    fn as_dealt(&self) -> Self {
        self.retry()
    }

    /// The config and the seed that would give anyone this deal, whatever their first move.
    fn origin(&self) -> Option<(Self::Config, u64)> {
        Some((self.config()?.clone(), self.seed()?))
    }

    /// Deals again, to confirm that chance dealt this game and nobody chose its deal.
    ///
    /// The game may come from a stranger, so one whose config holds an effort must cap it here.
    fn is_from_seed(&self) -> bool {
        let again = self.origin().map(|(config, seed)| Self::new(config, seed));
        again.is_some_and(|again| again.is_ok_and(|again| again == self.as_dealt()))
    }
}

/// All that the player may know of a game: no seed, and nothing hidden. It displays as text.
pub trait View: Clone + Debug + Display + Eq {
    /// Advice. It converts into the action that follows it.
    type Hint: Clone + Debug + PartialEq;

    /// How the game stands.
    fn outcome(&self) -> Outcome;

    /// Advice from what the player can see, or `None` once the game is over.
    fn hint(&self) -> Option<Self::Hint>;

    /// [`hint`](Self::hint), with this bound on any search that it takes. The unit is that of the
    /// game's `DEFAULT_EFFORT`.
    fn hint_within(&self, effort: u32) -> Option<Self::Hint> {
        let _needs_no_search = effort;
        self.hint()
    }
}

/// Inside an `impl Game`, takes the types and methods that have the trait's names from the game's
/// crate. Users can then call them with no trait in scope, and no crate can drift from the others.
#[macro_export]
macro_rules! inherent_items {
    ($core:tt) => {
        type Config = $core::Config;
        type Action = $core::Action;
        type Event = $core::Event;
        type Events = $core::Events;
        type View = $core::View;
        type GenerateError = $core::GenerateError;
        type ActionError = $core::ActionError;

        fn new(config: Self::Config, seed: u64) -> Result<Self, Self::GenerateError> {
            Self::new(config, seed)
        }

        #[inline(always)]
        fn apply(&mut self, action: Self::Action) -> Result<Self::Events, Self::ActionError> {
            Self::apply(self, action)
        }

        #[inline]
        fn view(&self) -> &Self::View {
            Self::view(self)
        }

        fn config(&self) -> Option<&Self::Config> {
            Self::config(self).into()
        }

        fn seed(&self) -> Option<u64> {
            Self::seed(self).into()
        }

        fn retry(&self) -> Self {
            Self::retry(self)
        }

        fn hint(&self) -> Option<<Self::View as $crate::View>::Hint> {
            Self::hint(self)
        }
    };
}
