//! The page that looks back on a finished game, one risk at a time.

use mines_core::{Game, Review, Risk, View};
use parlour_game::Replay;

pub struct Page {
    replay: Replay<Game>,
    pub review: Review,
    pub index: usize,
    /// What the player saw before the risk, or at the end if none was taken.
    pub view: View,
}

impl Page {
    /// It opens at the last risk, which in a lost game is the one that lost it.
    pub fn open(replay: Replay<Game>) -> Option<Self> {
        let review = Review::of(replay.start(), replay.actions().copied()).ok()?;
        let mut page = Self {
            view: replay.start().view().clone(),
            index: 0,
            review,
            replay,
        };
        page.turn(isize::MAX);
        Some(page)
    }

    pub fn risk(&self) -> Option<&Risk> {
        self.review.risks.get(self.index)
    }

    pub fn turn(&mut self, by: isize) {
        let last = self.review.risks.len().saturating_sub(1);
        self.index = self.index.saturating_add_signed(by).min(last);
        let before = self.risk().map_or(usize::MAX, |risk| risk.action as usize);
        let actions = self.replay.actions().copied().take(before);
        if let Ok(game) = Replay::new(self.replay.start().clone(), actions).play() {
            self.view = game.view().clone();
        }
    }
}
