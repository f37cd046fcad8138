//! An open game: when it is told of time, and when it is saved.

use std::time::Duration;

use crate::screen::Requests;
use crate::ui::Rect;
use crate::{Context, Entry, Event, Launch, Screen, Store};

/// Changes are gathered for this long, so that fast play does not wait for the disk.
const SAVE_DELAY: Duration = Duration::from_millis(500);
/// A write that failed is tried again after this long.
const RETRY_DELAY: Duration = Duration::from_secs(10);

pub(super) struct Session {
    pub(super) entry: &'static Entry,
    pub(super) screen: Box<dyn Screen>,
    store: Store,
    /// Time that the screen has not been told of.
    untold: Duration,
    save_in: Option<Duration>,
    ever_changed: bool,
    /// The last notice, so that a full disk is not announced at every move.
    last_notice: String,
}

impl Session {
    pub(super) fn open(
        entry: &'static Entry,
        launch: &Launch,
        mut store: Store,
        area: Rect,
        requests: &mut Requests,
    ) -> Result<Self, String> {
        let screen = (entry.open)(
            launch,
            &mut Context {
                area,
                store: &mut store,
                requests,
            },
        )?;
        Ok(Self {
            entry,
            screen,
            store,
            untold: Duration::ZERO,
            save_in: None,
            ever_changed: false,
            last_notice: String::new(),
        })
    }

    /// Brings the screen up to the present, then lets `act` use it.
    pub(super) fn with_screen<T>(
        &mut self,
        area: Rect,
        requests: &mut Requests,
        act: impl FnOnce(&mut dyn Screen, &mut Context) -> T,
    ) -> T {
        let mut cx = Context {
            area,
            store: &mut self.store,
            requests,
        };
        let time = std::mem::take(&mut self.untold);
        if !time.is_zero() {
            // An animation must not stall while a moving pointer keeps restarting its wait.
            cx.requests.redraw |= self
                .screen
                .wake_after()
                .is_some_and(|wait| wait <= crate::FRAME);
            self.screen.event(Event::Elapsed(time), &mut cx);
        }
        act(self.screen.as_mut(), &mut cx)
    }

    pub(super) fn advance(&mut self, time: Duration, area: Rect, requests: &mut Requests) {
        self.untold += time;
        if self
            .screen
            .wake_after()
            .is_some_and(|wait| wait <= self.untold)
        {
            self.with_screen(area, requests, |_, cx| cx.redraw());
        }
        self.save_in = self.save_in.map(|wait| wait.saturating_sub(time));
        if self.save_in.take_if(|wait| wait.is_zero()).is_some() {
            self.screen.save(&mut self.store);
        }
    }

    /// Plans the next save, and returns what the player should be told.
    pub(super) fn settle(&mut self, changed: bool) -> Vec<String> {
        if self.store.take_failure() {
            self.save_in = Some(RETRY_DELAY);
        }
        if changed {
            self.ever_changed = true;
            self.save_in.get_or_insert(SAVE_DELAY);
        }
        let mut notices = self.store.take_notices();
        notices
            .retain(|notice| std::mem::replace(&mut self.last_notice, notice.clone()) != *notice);
        notices
    }

    pub(super) fn close(mut self) -> Vec<String> {
        if self.ever_changed {
            self.screen.save(&mut self.store);
        }
        self.store.take_notices()
    }
}
