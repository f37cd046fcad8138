//! One game, run at a fixed step.

use std::time::Duration;

use tetromino_core::{Action, Clear, FRAMES_PER_SECOND, Game, Placement, View};

use super::pad::Pad;
use super::pilot::Pilot;

/// How long a clear's name stays.
pub(super) const FEAT_FRAMES: u32 = 2 * FRAMES_PER_SECOND;
const SECOND: Duration = Duration::from_secs(1);

/// The latest clear, kept for its flash and its name.
pub(super) struct Feat {
    pub clear: Clear,
    /// The view before the lock, and the piece that locked.
    pub before: View,
    pub locked: Placement,
    /// The frame that it happened in.
    pub frame: u32,
}

/// One game, with all that ends when the next begins.
pub(super) struct Round {
    pub game: Game,
    pub paused: bool,
    pub hint: Option<Placement>,
    pub feat: Option<Feat>,
    pub pilot: Option<Pilot>,
    pub is_record: bool,
    /// Whether the player has had a hand in it, so that it is worth saving.
    pub touched: bool,
    pub pad: Pad,
    /// The time towards the next frame, times the frames in a second, so that no rounding adds up.
    pub owed: Duration,
}

impl Round {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            paused: false,
            hint: None,
            feat: None,
            pilot: None,
            is_record: false,
            touched: false,
            pad: Pad::default(),
            owed: Duration::ZERO,
        }
    }

    pub fn is_running(&self) -> bool {
        !self.paused && !self.game.status().is_over()
    }

    /// Plays the frames that fall within `time`.
    pub fn advance(&mut self, time: Duration) {
        self.owed += time * FRAMES_PER_SECOND;
        while self.is_running() && self.owed >= SECOND {
            self.owed -= SECOND;
            self.frame();
        }
    }

    /// How long the picture stays the same if no key changes, found by playing a copy ahead.
    pub fn until_change(&self) -> Duration {
        let is_busy = self.pilot.is_some() || self.feat.is_some();
        let mut frames = 1;
        if let Some(buttons) = self.pad.steady().filter(|_| !is_busy) {
            let mut later = self.game.clone();
            while later
                .apply(Action::Frame(buttons))
                .is_ok_and(|events| events.is_empty())
                && !later.view().frames().is_multiple_of(FRAMES_PER_SECOND)
                && frames < FRAMES_PER_SECOND
            {
                frames += 1;
            }
        }
        let nanos = (SECOND * frames).saturating_sub(self.owed).as_nanos() as u64;
        Duration::from_nanos(nanos.div_ceil(FRAMES_PER_SECOND.into()))
    }

    fn frame(&mut self) {
        if let Some(step) = self
            .pilot
            .as_mut()
            .and_then(|pilot| pilot.steer(&self.game))
        {
            self.apply(step);
        }
        let now = self.game.view().frames();
        self.feat.take_if(|feat| now - feat.frame >= FEAT_FRAMES);
        let buttons = self.pad.next_frame();
        self.apply(
            self.pilot
                .as_ref()
                .map_or(Action::Frame(buttons), |pilot| pilot.pass(&self.game)),
        );
    }

    pub fn apply(&mut self, action: Action) {
        use tetromino_core::Event::{Cleared, Held, Locked};
        let (before, mut locked) = (self.game.view().clone(), None);
        for event in self.game.apply(action).into_iter().flatten() {
            match event {
                Held(piece) => self.hint = self.hint.filter(|hint| hint.piece != piece),
                Locked(at) => (locked, self.hint) = (Some(at), None),
                Cleared(clear) => {
                    let (before, frame) = (before.clone(), self.game.view().frames());
                    self.feat = locked.map(|locked| Feat {
                        clear,
                        before,
                        locked,
                        frame,
                    });
                }
                _ => {}
            }
        }
    }
}
