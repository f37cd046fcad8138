//! A bot at the buttons. It decides first how long to leave the piece alone, and spends those
//! frames on a search from where the piece will then be. So the choice is among the places that are
//! still in reach when the thinking ends.

mod route;

pub use route::{Reach, Route};

use crate::{Action, Bot, Buttons, Game, Placement, Search, Slot};

/// About two milliseconds.
const EFFORT_A_FRAME: u32 = 20_000;

/// Plays a [`Bot`]'s moves as the buttons of each frame, under any gravity and handling.
///
/// It spreads the search over frames, and takes about the bot's
/// [`frames_per_piece`](Bot::frames_per_piece) over each piece. Where gravity leaves less time, it
/// hurries. `B` is its buffer, as for a [`Search`].
///
/// ```
/// use tetromino_core::{Action, Bot, Config, Game, Pilot, Slot};
///
/// let mut game = Game::new(Config::guideline().level(15), 7)?;
/// let bot = Bot::level(5);
/// let mut pilot = Pilot::new(bot, vec![Slot::default(); bot.slots()]);
/// while game.view().lines() < 4 {
///     let buttons = pilot.buttons(&game);
///     game.apply(Action::Frame(buttons))?;
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pilot<B> {
    bot: Bot,
    effort_a_frame: u32,
    /// The buffer is here, or else in the search.
    buffer: Option<B>,
    search: Option<Search<B>>,
    /// The frames to leave the piece alone for, and how many of them are left.
    wait: u32,
    left: u32,
    target: Option<Placement>,
    route: Route,
    /// What its last buttons lead to. If the game is otherwise, the plan no longer holds.
    expected: Option<Moment>,
}

/// The frames and the pieces so far, and the falling piece.
type Moment = (u32, u32, Option<Placement>);

fn moment(game: &Game) -> Moment {
    let view = game.view();
    (view.frames(), view.pieces(), view.falling())
}

impl<B: AsMut<[Slot]>> Pilot<B> {
    /// A pilot for `bot`, which searches in `buffer`.
    pub fn new(bot: Bot, buffer: B) -> Self {
        Self {
            bot,
            effort_a_frame: EFFORT_A_FRAME,
            buffer: Some(buffer),
            search: None,
            wait: 0,
            left: 0,
            target: None,
            route: Route::default(),
            expected: None,
        }
    }

    /// Sets about how many stacks it judges in one frame. The default is 20,000.
    #[must_use]
    pub fn effort_a_frame(mut self, effort: u32) -> Self {
        self.effort_a_frame = effort.max(1);
        self
    }

    /// Where it is taking the piece, once it has decided.
    pub const fn target(&self) -> Option<Placement> {
        self.target
    }

    /// The buttons for the next [frame](Action::Frame) of `game`. If the game goes on in another
    /// way, as after a rollback, it plans afresh. It acts only on pieces that the view has shown.
    pub fn buttons(&mut self, game: &Game) -> Buttons {
        if self.expected != Some(moment(game)) || self.search.is_none() && self.route.len() == 0 {
            self.begin(game);
        }
        if let Some(search) = &mut self.search {
            search.think(if self.left == 0 {
                u32::MAX
            } else {
                self.effort_a_frame
            });
            match self.left.checked_sub(1) {
                Some(left) => self.left = left,
                None => self.decide(game),
            }
        }
        let buttons = self.route.next().unwrap_or(Buttons::NONE);
        let mut after = game.clone();
        self.expected = (after.apply(Action::Frame(buttons)).ok()).map(|_| moment(&after));
        buttons
    }

    fn begin(&mut self, game: &Game) {
        (self.target, self.route) = (None, Route::default());
        self.stop_searching();
        let mut entered = game.clone();
        while entered.view().falling().is_none() {
            if entered.apply(Action::Frame(Buttons::NONE)).is_err() {
                return;
            }
        }
        let delay = entered.view().frames() - game.view().frames();
        let thought = self.bot.effort.saturating_sub(1) / self.effort_a_frame;
        let wanted = thought.max(u32::from(self.bot.frames_per_piece) / 3);
        let (reach, mut idle) = (entered.reachable(), wanted.saturating_sub(delay));
        let mut start = None;
        while start.is_none() && idle > 0 {
            start = left_alone(&entered, idle).filter(|later| later.reachable().covers(&reach));
            idle /= if start.is_none() { 2 } else { 1 };
        }
        (self.wait, self.left) = (delay + idle, delay + idle);
        let affordable = self.effort_a_frame.saturating_mul(self.wait + 1);
        let bot = self.bot.effort(self.bot.effort.min(affordable));
        let view = start.as_ref().unwrap_or(&entered).view();
        self.search = self.buffer.take().map(|buffer| bot.search(view, buffer));
        (self.search.iter_mut()).for_each(|search| search.retain(|at| reach.contains(at)));
    }

    /// Takes the best placement, by the slowest route that keeps the pace.
    fn decide(&mut self, game: &Game) {
        let mut ranked = self.search.iter().flat_map(Search::ranked);
        let found = ranked.find_map(|at| Some((at, game.route(at, 0)?)));
        drop(ranked);
        self.stop_searching();
        let Some((target, fastest)) = found else {
            // With no place to go to, the piece is left to fall.
            return;
        };
        let spare = u32::from(self.bot.frames_per_piece).saturating_sub(self.wait);
        let pause = spare.saturating_sub(fastest.len() as u32) / fastest.presses().max(1);
        let halves = |&pause: &u8| Some(pause / 2);
        let pauses = core::iter::successors(Some(pause.try_into().unwrap_or(u8::MAX)), halves);
        let mut paced = pauses.take_while(|&pause| pause > 0);
        self.route = (paced.find_map(|pause| game.route(target, pause))).unwrap_or(fastest);
        self.target = Some(target);
    }

    fn stop_searching(&mut self) {
        if let Some(search) = self.search.take() {
            self.buffer = Some(search.into_buffer());
        }
    }
}

/// The game after so many frames with no buttons, if its piece is still falling.
fn left_alone(game: &Game, frames: u32) -> Option<Game> {
    let mut later = game.clone();
    for _ in 0..frames {
        later.apply(Action::Frame(Buttons::NONE)).ok()?;
        if later.view().pieces() != game.view().pieces() {
            return None;
        }
    }
    Some(later)
}
