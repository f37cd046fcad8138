//! All that drawing reads.

use parlour_game::{Game, Playback, View};

use crate::driver::Attempt;
use crate::ui::{Point, Rect};
use crate::{Records, Screen};

type ViewOf<S> = <<S as Screen>::Game as Game>::View;

/// A game on screen.
pub struct Model<S: Screen> {
    /// What the screen remembers of this game.
    pub screen: S,
    pub settings: S::Settings,
    /// The records, with this game's if it has set one.
    pub records: Records,
    /// The room between the toolbars, which is at least 728 by 396.
    pub area: Rect,
    /// Where the pointer is. During [`Event::Move`](crate::Event::Move), where it was.
    pub pointer: Point,
    pub hint: Option<<ViewOf<S> as View>::Hint>,
    pub paused: bool,
    pub autoplay: bool,
    pub is_record: bool,
    pub(crate) attempt: Attempt<S::Game>,
    /// The replay that is shown in the attempt's place.
    pub(crate) playback: Option<Box<Playback<S::Game>>>,
}

impl<S: Screen> Model<S> {
    pub fn game(&self) -> &S::Game {
        (self.playback.as_deref()).map_or(self.attempt.game(), Playback::game)
    }

    pub fn view(&self) -> &ViewOf<S> {
        self.game().view()
    }

    pub fn is_over(&self) -> bool {
        self.game().is_over()
    }

    /// Whether the player has had a hand in it.
    pub fn is_begun(&self) -> bool {
        !self.attempt.untouched
    }

    pub fn is_running(&self) -> bool {
        !self.paused && !self.is_over() && !self.screen.is_covered() && S::is_timed(self)
    }

    /// Whether it can set no record: it had help, or the player could have known its deal.
    pub fn is_practice(&self) -> bool {
        !self.attempt.ranked || self.game().outcome().helped
    }

    /// The record for games like it.
    pub fn best(&self) -> Option<String> {
        self.records.describe(&S::category(self.game())?)
    }
}
