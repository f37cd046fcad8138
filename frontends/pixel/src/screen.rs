//! What a game gives the window.

use std::task::Poll;
use std::time::Duration;

use parlour_game::{Game, Portable};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::driver::Open;
use crate::ui::{Button, Canvas, Colour, Rect};
use crate::{Category, Driver, Event, Key, Launch, Model, Records};

/// The wake-up to ask for while something moves.
pub const FRAME: Duration = Duration::from_millis(16);

/// The error is a message for the player.
pub(crate) type Fallible<T> = Result<T, String>;
pub(crate) type Config<S> = <<S as Screen>::Game as Game>::Config;
pub(crate) type Action<S> = <<S as Screen>::Game as Game>::Action;

/// Each call searches for a few milliseconds, and gives the game if that finds it.
pub type Dealer<G> = Box<dyn FnMut() -> Result<Poll<G>, <G as Game>::GenerateError>>;

/// A game's line in [`GAMES`](crate::games::GAMES).
#[derive(Debug)]
pub struct Entry {
    /// Its name on the command line and in the data folder.
    pub name: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// One short sentence for its card in the menu.
    pub blurb: &'static str,
    /// The rules, in a paragraph.
    pub rules: &'static str,
    /// A line for each control, with a colon before what it does. Help has room for about ten.
    pub controls: &'static str,
    /// Its own launch options.
    pub options: &'static [LaunchOption],
    /// A `parlour` command to suggest where there is no display.
    pub command: &'static str,
    /// Draws the picture on its card, in a rectangle of 5 by 3.
    pub picture: fn(&mut Canvas, Rect),
    /// `Driver::open` for its screen.
    pub(crate) open: Open,
    /// Other ways to play it. They have no card in the menu, and share its folder and records.
    pub(crate) modes: &'static [Entry],
}

impl Entry {
    /// Each of `games`, and each of their modes.
    pub(crate) fn all(games: &'static [Self]) -> impl Iterator<Item = &'static Self> {
        games.iter().chain(games.iter().flat_map(|game| game.modes))
    }
}

/// A launch option: its name, the values that it takes or none to take a file, and its help.
pub type LaunchOption = (&'static str, &'static [&'static str], &'static str);

/// Draws a game into [`Model::area`], and tells what goes above and below it.
pub type Draw<S> = fn(&Model<S>, &mut Canvas) -> Toolbars;

/// A game's input and drawing. The type is what the screen remembers, such as a cursor, and each
/// game starts from its default.
pub trait Screen: Default + 'static {
    type Game: Portable;
    /// The player's choices that outlast a game. They are saved with it.
    type Settings: Default + Serialize + DeserializeOwned;

    /// What the status line says when there is no news.
    const TIP: &'static str;
    const DRAW: Draw<Self>;
    /// Whether the game moves by itself, and so must pause when the player looks away.
    const REAL_TIME: bool = false;
    /// For a game whose wins and losses are counted.
    const STREAK: Option<Streak<Self::Game>> = None;

    /// The [tip](Self::TIP), where it depends on the settings.
    fn tip(_: &Model<Self>) -> &'static str {
        Self::TIP
    }

    /// Takes the settings that are kept in the records.
    fn recall(_: &Records, _: &mut Self::Settings) {}

    /// The config for a new game, of the same kind as `last`.
    fn config(settings: &Self::Settings, last: Option<&Self::Game>) -> Config<Self>;

    /// The same under the game's launch options.
    fn launch(
        _: &Launch,
        settings: &mut Self::Settings,
        last: Option<&Self::Game>,
    ) -> Fallible<Config<Self>> {
        Ok(Self::config(settings, last))
    }

    /// What deals a game, for one whose search may outlast a frame.
    fn dealer(config: Config<Self>, seed: u64) -> Dealer<Self::Game> {
        Box::new(move || Self::Game::new(config.clone(), seed).map(Poll::Ready))
    }

    /// Checks that a game can be drawn.
    fn check(_: &Self::Settings, _: &Self::Game) -> Result<(), String> {
        Ok(())
    }

    /// The record that a game competes for, if any.
    fn category(_: &Self::Game) -> Option<Category> {
        None
    }

    /// Whether a game is not worth resuming.
    fn is_finished(game: &Self::Game) -> bool {
        game.is_over()
    }

    /// Whether a game left here must be resumed from where this last became true.
    fn rewinds(_: &Self::Game) -> bool {
        false
    }

    /// Takes a key or a click on a control, unless the driver has a use for it.
    fn key(driver: &mut Driver<Self>, key: Key);

    /// Takes every event, after [`key`](Self::key). A redraw follows all but [`Event::Move`] and
    /// [`Event::Elapsed`].
    fn event(_: &mut Driver<Self>, _: Event) {}

    /// Takes the fields of an accepted dialog, trimmed and in order. An error keeps it open.
    fn answer(_: &mut Driver<Self>, _fields: &[&str]) -> Result<(), String> {
        Ok(())
    }

    /// Gets ready to show a game that is new or resumed.
    fn start(_: &mut Model<Self>) {}

    /// Follows what the game did, if anything, as `time` passed.
    fn observe(_: &mut Model<Self>, _: &[<Self::Game as Game>::Event], _time: Duration) {}

    /// Follows the end of the player's own game, before it is saved.
    fn end(_: &mut Driver<Self>) {}

    /// Whether the clock runs in a game that is neither paused nor over.
    fn is_timed(model: &Model<Self>) -> bool {
        model.is_begun()
    }

    /// Whether a page of the screen's own hides the game, and so takes Escape.
    fn is_covered(&self) -> bool {
        false
    }

    /// When to be sent [`Event::Elapsed`] and redrawn, apart from the clock's seconds.
    fn wake_after(_: &Model<Self>) -> Option<Duration> {
        None
    }
}

/// The controls around a game.
#[derive(Default)]
pub struct Toolbars {
    /// Top left: the kinds of game.
    pub modes: Vec<Button>,
    /// Top right.
    pub options: Vec<Button>,
    /// Bottom left: news, in place of the tip and the record.
    pub status: Option<(String, Colour)>,
    /// Bottom right.
    pub actions: Vec<Button>,
}

/// How a game keeps a streak. Leaving a ranked game for another of its kind gives it up.
pub struct Streak<G: Game> {
    /// The action that loses the game.
    pub give_up: G::Action,
    /// Counts a ranked game that has ended.
    pub tally: fn(&G, &mut Records),
    /// Whether a game is worth going back to after its end.
    pub is_kept: fn(&G) -> bool,
}
