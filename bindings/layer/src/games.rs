//! The list of games, and the little about each that the trait does not tell.

use parlour_game::{Data, Portable, View};

use crate::Error;

/// A config that has a name.
pub type Preset<C> = (&'static str, fn() -> C);

/// A game that the bindings have.
pub trait Bound: Portable<Event: Send, Action: Send> {
    /// What its generator makes, or `()` if it has none.
    type Deal: Data;
    /// Its named configs.
    const PRESETS: &[Preset<Self::Config>] = &[];

    /// Runs the generator, without a game.
    ///
    /// # Errors
    ///
    /// Those of the generator.
    fn generate(_config: &Self::Config, _seed: u64) -> Result<Self::Deal, Error> {
        Err("this game has no generator: it deals as it goes on".into())
    }

    /// The action of one frame, if time comes in frames and these can be every player's buttons.
    fn frame(_buttons: &[u16]) -> Option<Self::Action> {
        None
    }

    /// The name and the bit of each button.
    fn buttons() -> Vec<(&'static str, u16)> {
        Vec::new()
    }

    /// A hint as a sentence, if the game has words for it.
    fn explain(_hint: <Self::View as View>::Hint) -> Option<String> {
        None
    }

    /// The view to send to one player.
    fn seen_by(&self, _player: u8) -> Self::View {
        self.view().clone()
    }
}

/// Something to be done for every game.
pub trait Visitor {
    /// Does it for `G`.
    fn visit<G: Bound>(&mut self);
}

/// Takes each game's feature, its type, and its items of [`Bound`].
macro_rules! games {
    ($($feature:literal: $game:ty { $($items:tt)* })+) => {
        $(#[cfg(feature = $feature)] impl Bound for $game { $($items)* })+

        /// Visits the games that this build has.
        pub fn each_game(_visitor: &mut impl Visitor) {
            $(#[cfg(feature = $feature)] _visitor.visit::<$game>();)+
        }
    };
}

#[allow(unused_macros, reason = "a build may have any of the games")]
macro_rules! has {
    (presets $($name:ident)+) => {
        const PRESETS: &[Preset<Self::Config>] = &[$((stringify!($name), Self::Config::$name)),+];
    };
    (generator $deal:ty) => {
        type Deal = $deal;

        fn generate(config: &Self::Config, seed: u64) -> Result<$deal, Error> {
            <$deal>::generate(config, seed).map_err(Into::into)
        }
    };
    (buttons $flags:ty) => {
        fn buttons() -> Vec<(&'static str, u16)> {
            Vec::from_iter(<$flags>::all().iter_names().map(|(name, it)| (name, it.bits())))
        }
    };
}

games! {
    "mahjong": mahjong_core::Game {
        has!(generator Deal);
        has!(presets turtle pyramid);
    }
    "mines": mines_core::Game {
        has!(generator mines_core::Board);
        has!(presets beginner intermediate expert);

        fn explain(hint: mines_core::Hint) -> Option<String> {
            Some(format!("{hint:#}"))
        }
    }
    "shell": shell_core::Game {
        has!(generator shell_core::Round);
    }
    "tetromino": tetromino_core::Game {
        type Deal = ();
        has!(presets guideline classic research nes tgm tetrio);
        has!(buttons tetromino_core::Buttons);

        fn frame(buttons: &[u16]) -> Option<Self::Action> {
            let [down]: [u16; 1] = buttons.try_into().ok()?;
            Some(Self::Action::Frame(down.into()))
        }
    }
    "versus": tetromino_core::versus::Match {
        type Deal = ();
        has!(buttons tetromino_core::Buttons);

        fn frame(buttons: &[u16]) -> Option<Self::Action> {
            let each = Vec::from_iter(buttons.iter().map(|&down| down.into()));
            each[..].try_into().ok().map(Self::Action::Frame)
        }

        fn seen_by(&self, player: u8) -> Self::View {
            self.view().seen_by(player)
        }
    }
    "wordguess": wordguess_core::Game {
        type Deal = wordguess_core::Word;

        fn generate(config: &Self::Config, seed: u64) -> Result<Self::Deal, Error> {
            Ok(Self::Deal::generate(config, seed))
        }
    }
    "wordsearch": wordsearch_core::Game {
        has!(generator wordsearch_core::Puzzle);
        has!(presets common full);
    }
}

/// The public parts of a `mahjong_core::Deal`, which has no stored form.
#[cfg(feature = "mahjong")]
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Deal {
    tiles: Vec<mahjong_core::Tile>,
    solution: Vec<mahjong_core::Pair>,
}

#[cfg(feature = "mahjong")]
impl Deal {
    fn generate(config: &mahjong_core::Config, seed: u64) -> Result<Self, Error> {
        let deal = mahjong_core::Deal::generate(config, seed)?;
        let (tiles, solution) = (deal.tiles().into(), deal.solution().into());
        Ok(Self { tiles, solution })
    }
}
