//! The game on screen: opening, timing, playing and saving it.

use std::borrow::Cow;
use std::path::Path;
use std::time::Duration;

use parlour_files::{display_name, parse_text};
use serde::{Deserialize, Serialize};
use wordsearch_core::{Action, Game, Hint, Pos, Span, WordList};

use super::Layout;
use super::controls::Marking;
use super::lettering::Lettering;
use super::settings::{Settings, own_words};
use crate::clock::exact_time;
use crate::records::BestTimes;
use crate::ui::{Canvas, Id, Rect, sentence};
use crate::{Clock, Context, Document, Event, Launch, Opened, Screen, Store, fresh_seed};

#[derive(Serialize, Deserialize)]
struct Save<'a> {
    game: Cow<'a, Game>,
    settings: Cow<'a, Settings>,
}

impl Document for Save<'_> {
    const VERSION: u32 = 1;
}

pub(super) struct WordSearch {
    pub game: Game,
    pub settings: Settings,
    pub lettering: Lettering,
    pub marking: Option<Marking>,
    /// The cell under the pointer, or the keyboard's.
    pub cursor: Pos,
    pub keyboard: bool,
    pub hovering: bool,
    /// The hint, and whether its end is shown too.
    pub hint: Option<(Hint, bool)>,
    pub notice: Option<String>,
    pub scroll: Pos,
    /// A word on the page of the list that is shown.
    pub listed: usize,
    /// Whether the player has begun, and so the clock runs.
    pub started: bool,
    records: BestTimes,
    clock: Clock,
}

pub(super) fn open(launch: &Launch, cx: &mut Context) -> Opened {
    let file = launch.option("words").map(Path::new);
    let words = file.map(|file| parse_text(file, str::parse::<WordList>));
    let words = words.transpose().map_err(|error| error.to_string())?;
    let (mut saved, mut settings) = match cx.store.load::<Save>() {
        Some(save) => (Some(save.game.into_owned()), save.settings.into_owned()),
        None => (None, Settings::default()),
    };
    let lettering = match launch.option("font").map(Path::new) {
        Some(font) => {
            settings.font = std::path::absolute(font).ok();
            Lettering::load(Some(font))?
        }
        None => Lettering::load(settings.font.as_deref()).or_else(|_| Lettering::load(None))?,
    };
    let is_wanted = |game: &mut Game| {
        let same_words = words.is_none() || words.as_ref() == own_words(game);
        launch.seed.is_none() && same_words && !game.status().is_over()
    };
    let mut resumed = saved.take_if(is_wanted);
    if resumed
        .take_if(|game| lettering.check(game.view()).is_err())
        .is_some()
        && words.is_none()
    {
        cx.toast("The saved puzzle needs its font. To resume it, start with --font FILE.");
    }
    let in_file = |error: String| match file {
        Some(file) => format!("{}: {error}", display_name(file)),
        None => error,
    };
    let game = match resumed {
        Some(game) => game,
        None => Game::new(
            settings.config(words),
            launch.seed.unwrap_or_else(fresh_seed),
        )
        .map_err(|error| in_file(error.to_string()))?,
    };
    lettering.check(game.view()).map_err(in_file)?;
    Ok(Box::new(WordSearch {
        game,
        settings,
        lettering,
        marking: None,
        cursor: Pos::new(0, 0),
        keyboard: false,
        hovering: false,
        hint: None,
        notice: None,
        scroll: Pos::new(0, 0),
        listed: 0,
        started: false,
        records: BestTimes::open(cx.store),
        clock: Clock::default(),
    }))
}

impl Screen for WordSearch {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Elapsed(time) => self.tick(time, cx),
            input => self.input(input, cx),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        super::draw::screen(self, canvas, area);
    }

    fn wake_after(&self) -> Option<Duration> {
        let played = self.game.view().elapsed_millis();
        self.is_running().then(|| Clock::wake_after(played, true))
    }

    fn answer(&mut self, dialog: Id, fields: &[&str], cx: &mut Context) -> Result<(), String> {
        self.records.answer(dialog, fields, cx.store);
        Ok(())
    }

    fn seed(&self) -> Option<u64> {
        self.game.seed()
    }

    fn new_game(&mut self, seed: u64, cx: &mut Context) {
        self.deal(
            self.settings.clone(),
            own_words(&self.game).cloned(),
            seed,
            cx,
        );
    }

    fn retry(&mut self, cx: &mut Context) {
        let view = self.game.view();
        let seen = view.words_left() < view.words().len() || view.is_helped();
        self.begin(self.game.retry(), cx);
        if seen {
            self.act(Action::MarkHelped, cx);
        }
    }

    fn save(&mut self, store: &mut Store) {
        self.records.sync(store);
        store.save(&Save {
            game: Cow::Borrowed(&self.game),
            settings: Cow::Borrowed(&self.settings),
        });
    }
}

impl WordSearch {
    pub fn layout(&self, area: Rect) -> Layout {
        Layout::new(area, self.game.view(), self.scroll)
    }

    pub fn page(&self, layout: &Layout) -> usize {
        self.listed / layout.page_length()
    }

    pub fn pages(&self, layout: &Layout) -> usize {
        self.game
            .view()
            .words()
            .len()
            .div_ceil(layout.page_length())
    }

    /// The best time with these settings. The player's own lists have none.
    pub fn best(&self) -> Option<String> {
        let best = self.records.describe(&self.settings.record_name());
        best.filter(|_| own_words(&self.game).is_none())
    }

    /// Starts a game with other settings, or says why not and leaves all as it is.
    pub fn deal(
        &mut self,
        settings: Settings,
        words: Option<WordList>,
        seed: u64,
        cx: &mut Context,
    ) {
        match Game::new(settings.config(words), seed) {
            Ok(game) if self.lettering.check(game.view()).is_ok() => {
                self.settings = settings;
                self.begin(game, cx);
            }
            _ => cx.toast("The words do not fit like that. Try again, or allow more directions."),
        }
    }

    fn begin(&mut self, game: Game, cx: &mut Context) {
        self.game = game;
        (self.marking, self.hint, self.notice) = (None, None, None);
        (self.cursor, self.scroll, self.listed) = (Pos::new(0, 0), Pos::new(0, 0), 0);
        (self.started, self.hovering) = (false, false);
        cx.changed();
    }

    fn is_running(&self) -> bool {
        self.started && !self.game.status().is_over()
    }

    fn tick(&mut self, time: Duration, cx: &mut Context) {
        if self.is_running() {
            let millis = self.clock.run(time, self.game.view().elapsed_millis(), cx);
            let _never_refused = self.game.apply(Action::Tick { millis });
        }
    }

    /// Applies an action, and tells the player if it is refused.
    pub fn act(&mut self, action: Action, cx: &mut Context) -> bool {
        let outcome = self.game.apply(action);
        self.notice = outcome.as_ref().err().map(sentence);
        outcome.inspect(|_| cx.changed()).is_ok()
    }

    pub fn select(&mut self, span: Span, cx: &mut Context) {
        if !self.act(Action::Select(span), cx) {
            return;
        }
        let view = self.game.view();
        self.hint
            .take_if(|(hint, _)| view.words()[hint.word].found.is_some() || hint.span == span);
        if view.status().is_over() {
            let (millis, counts) = (
                view.elapsed_millis(),
                !view.is_helped() && own_words(&self.game).is_none(),
            );
            self.notice = Some(format!("All found in {}", exact_time(millis)));
            let kind = self.settings.record_name();
            if counts {
                self.records.win(&kind, millis, "found every word", cx);
            }
        }
    }
}
