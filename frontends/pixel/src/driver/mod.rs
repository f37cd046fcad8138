//! All that is the same for every game, after the mid-end of Simon Tatham's puzzles: dealing,
//! resuming, saving, the clock, help and records. This file has what a move brings about.

mod attempt;
mod deal;
mod session;
mod viewer;

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use parlour_game::{Action as _, Game, Recorder, Replay, Status};

use crate::screen::{Action, Dealer};
use crate::ui::{Dialog, Field, exact_time, sentence};
use crate::{Best, Category, Key, Measure, Model, Records, Screen, Store};
pub(crate) use attempt::Attempt;
use attempt::Save;
pub(crate) use deal::fresh_seed;
pub(crate) use session::{Open, RECORD_RULE, Request, Session};

/// Moves are gathered for this long, so that fast play does not wait for the disk.
const SAVE_DELAY: Duration = Duration::from_millis(500);
/// While only time passes, or the disk refuses, a game is saved this often.
pub(crate) const SLOW_SAVE_DELAY: Duration = Duration::from_secs(10);

const NAME_DIALOG: Key = Key::Item(0);
const NO_NAME: &str = "Anonymous";

type Refusal<S> = <<S as Screen>::Game as Game>::ActionError;

/// Runs a game for its [`Screen`], and lends it the [`Model`].
pub struct Driver<S: Screen> {
    model: Model<S>,
    store: Store,
    /// The games that were left for another, the latest last.
    previous: Vec<Attempt<S::Game>>,
    /// The last game that was played to its end.
    last: Option<Box<Replay<S::Game>>>,
    viewer: Option<viewer::Viewer>,
    /// The game that begins if the player agrees to give one up.
    offered: Option<Attempt<S::Game>>,
    /// The search for a game that the player has asked for, and whether that will be ranked.
    dealing: Option<(Dealer<S::Game>, bool)>,
    /// What to save while the game [rewinds](Screen::rewinds).
    checkpoint: Option<Box<Recorder<S::Game>>>,
    /// Time that the screen has not been told of, and what no whole millisecond has yet taken.
    untold: Duration,
    spare: Duration,
    /// When to save. A game that never changed is never saved.
    save_in: Option<Duration>,
    requests: Vec<Request>,
}

impl<S: Screen> Deref for Driver<S> {
    type Target = Model<S>;

    fn deref(&self) -> &Model<S> {
        &self.model
    }
}

impl<S: Screen> DerefMut for Driver<S> {
    fn deref_mut(&mut self) -> &mut Model<S> {
        &mut self.model
    }
}

impl<S: Screen> Driver<S> {
    /// Makes the player's move, or tells why the rules refuse it.
    pub fn play(&mut self, action: Action<S>) -> Option<Refusal<S>> {
        let refusal = self.apply(action);
        if refusal.is_none() {
            self.touch();
        }
        refusal
    }

    /// Applies an action that is none of the player's doing, such as a tick.
    pub fn apply(&mut self, action: Action<S>) -> Option<Refusal<S>> {
        let was_over = self.is_over();
        match self.attempt.recorder.apply(action) {
            Ok(events) => S::observe(self, &events, Duration::ZERO),
            Err(refusal) => return Some(refusal),
        }
        self.keep_checkpoint();
        if !was_over {
            self.keep_record();
        }
        if self.is_over() && !was_over {
            self.autoplay = false;
            self.last = Some(Box::new(self.attempt.recorder.replay()));
            Self::tally(&self.model.attempt, &mut self.store);
            S::end(self);
            // At once, or a kill could let the same game be finished and counted again.
            self.save();
        } else if self.is_begun() {
            self.save_within(SLOW_SAVE_DELAY);
        }
        None
    }

    /// Notes that the player has begun, which starts the clock.
    pub fn touch(&mut self) {
        self.attempt.untouched = false;
        self.changed();
    }

    /// Has the game and the settings saved soon.
    pub fn changed(&mut self) {
        self.save_within(SAVE_DELAY);
    }

    /// Marks the game as helped, and lets it go on if it was paused.
    pub fn accept_help(&mut self) {
        self.paused = false;
        self.play(Action::<S>::mark_helped());
    }

    pub fn give_hint(&mut self) {
        self.hint = self.game().hint();
        if self.hint.is_some() {
            self.accept_help();
        }
    }

    pub fn toggle_autoplay(&mut self) {
        if !self.is_over() {
            (self.autoplay, self.hint) = (!self.autoplay, None);
            self.accept_help();
        }
    }

    /// Pauses a running game, or lets a paused one go on.
    pub fn toggle_pause(&mut self) {
        self.paused = self.is_running();
        if !self.paused {
            self.touch();
        }
    }

    /// Leaves for another game or mode.
    pub fn go_to(&mut self, name: &'static str) {
        self.requests.push(Request::GoTo(name));
    }

    pub fn redraw(&mut self) {
        self.requests.push(Request::Redraw);
    }

    pub fn toast(&mut self, message: impl Into<String>) {
        self.requests.push(Request::Toast(message.into()));
    }

    pub fn show(&mut self, dialog: Dialog) {
        self.requests.push(Request::Dialog(dialog));
    }

    pub fn copy(&mut self, text: String) {
        self.requests.push(Request::Copy(text));
    }

    /// Writes a file beside the save, and tells the player where `what` is.
    pub fn export(
        &mut self,
        what: &str,
        name: &str,
        bytes: Result<Vec<u8>, impl std::error::Error + 'static>,
    ) {
        let path = bytes
            .map_err(Box::from)
            .and_then(|bytes| self.store.export(name, &bytes));
        self.toast(match path {
            Ok(path) => format!("{what} is in {}", path.display()),
            Err(error) => sentence(error),
        });
    }

    /// Lists the records of these categories, each under its label.
    pub fn show_records(&mut self, title: &str, rows: [(String, Category); 3]) {
        let dialog = self.records_dialog(title, rows);
        self.show(dialog);
    }

    /// The dialog of [`show_records`](Self::show_records), for a screen that adds to it.
    pub fn records_dialog<const N: usize>(
        &mut self,
        title: &str,
        rows: [(String, Category); N],
    ) -> Dialog {
        self.store.refresh();
        self.model.records.clone_from(&self.store.records);
        let describe = |category| self.store.records.describe(&category);
        let rows = rows.map(|(label, it)| (label, describe(it).unwrap_or("None yet".into())));
        let mut dialog = Dialog::new(title, RECORD_RULE);
        dialog.rows = rows.into();
        dialog
    }

    /// Changes the records that all windows share.
    pub fn record(&mut self, change: impl Fn(&mut Records) + 'static) {
        self.store.record(change);
    }

    fn keep_checkpoint(&mut self) {
        let (now, earlier) = (&self.model.attempt.recorder, self.checkpoint.take());
        self.checkpoint = S::rewinds(now.game()).then(|| earlier.unwrap_or_else(|| now.clone()));
    }

    fn as_saved(&self) -> Attempt<S::Game> {
        let mut attempt = self.attempt.clone();
        attempt.recorder = self.checkpoint.clone().unwrap_or(attempt.recorder);
        attempt
    }

    /// A score is recorded as it rises, and a time at the win.
    fn keep_record(&mut self) {
        let Some(category) = S::category(self.game()).filter(|_| !self.is_practice()) else {
            return;
        };
        let outcome = self.game().outcome();
        let value = match category.1 {
            Measure::Score => outcome.score.unwrap_or(0),
            _ if outcome.status == Status::Won => outcome.millis,
            _ => return,
        };
        if self.is_over() {
            self.store.refresh();
        }
        if !self.store.records.is_beaten(&category, value) {
            return;
        }
        self.is_record = true;
        self.changed();
        if category.1 != Measure::NamedTime {
            return (self.store).record(move |records| records.add(&category, Best::Plain(value)));
        }
        let name = self.store.records.last_name.clone();
        let name = name.unwrap_or(NO_NAME.into());
        self.name_record(&name);
        let dialog = Dialog::new(
            "A new best time!",
            format!("You won in {}.", exact_time(value)),
        );
        self.show(dialog.ask(NAME_DIALOG, "Save", [Field::new("Your name", name, 24)]));
    }

    fn name_record(&mut self, name: &str) {
        let name = if name.is_empty() { NO_NAME } else { name }.to_owned();
        let millis = self.game().outcome().millis;
        let best = Best::Named { millis, name };
        if let Some(category) = S::category(self.game()) {
            (self.store).record(move |records| records.add(&category, best.clone()));
        }
    }

    fn tally(ended: &Attempt<S::Game>, store: &mut Store) {
        if let Some(streak) = S::STREAK.filter(|_| ended.ranked) {
            let game = ended.game().clone();
            store.record(move |records| (streak.tally)(&game, records));
        }
    }

    fn save_within(&mut self, delay: Duration) {
        self.save_in = Some(self.save_in.map_or(delay, |sooner| sooner.min(delay)));
    }

    fn save(&mut self) {
        self.store.save(&Save {
            current: self.as_saved(),
            previous: self.previous.clone(),
            settings: &self.model.settings,
            last: self.last.clone(),
            aside: None,
        });
        self.store.flush();
        self.save_in = self.store.is_dirty().then_some(SLOW_SAVE_DELAY);
    }
}
