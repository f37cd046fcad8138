//! What the screen remembers, and what playing alone and against the bot each add to it.

use std::marker::PhantomData;
use std::time::Duration;

use parlour_game::Portable;
use tetromino_core::versus::MAX_PLAYERS;
use tetromino_core::{Buttons, Clear, Event, FRAMES_PER_SECOND, Game, Pilot, Placement, Slot};

use super::input::InputQueue;
use super::page::Page;
use super::settings::Settings;
use crate::ui::Button;
use crate::{Category, Key, Launch};

/// How long a clear's name stays.
pub const CLEAR_FRAMES: u32 = 2 * FRAMES_PER_SECOND;
/// How long each of the countdown's three numbers stays.
pub const BEAT: Duration = Duration::from_millis(500);
/// Goes from either mode to the other.
pub const OTHER_MODE: Key = Key::Char('v');

/// A game alone or a match. The player has the first seat, and the bot any others.
pub trait Mode: Portable + 'static {
    /// The name of the other mode's entry.
    const OTHER: &str;

    fn seats(&self) -> &[Game];
    /// The frame in which each seat has these buttons down.
    fn frame(down: &[Buttons]) -> Self::Action;
    /// What happened in one seat's game, and in which.
    fn in_seat(event: &Self::Event) -> Option<(usize, Event)>;

    /// The config for a game like `last`, but for what the launch asks for.
    fn configure(launch: &Launch, settings: &mut Settings, last: Option<&Self>) -> Self::Config;
    /// The config of the new game that a key of [`choices`](Self::choices) asks for.
    fn choose(&self, key: Key, settings: &mut Settings) -> Option<Self::Config>;
    /// The top toolbar, left and right.
    fn choices(&self, settings: &Settings) -> [Vec<Button>; 2];
    fn category(&self) -> Option<Category>;
}

pub struct Blocks<M> {
    pub seats: [Seat; MAX_PLAYERS],
    pub input: InputQueue,
    pub hint: Option<Placement>,
    pub page: Option<Page>,
    /// The time until the first frame.
    pub countdown: Duration,
    /// The time towards the next frame, times the frames in a second, so that no rounding adds up.
    pub owed: Duration,
    mode: PhantomData<M>,
}

#[derive(Default)]
pub struct Seat {
    /// The latest clear and its frame, kept for its flash and its name.
    pub clear: Option<(Clear, u32)>,
    pub pilot: Option<Pilot<Vec<Slot>>>,
}

impl<M> Default for Blocks<M> {
    fn default() -> Self {
        Self {
            seats: Default::default(),
            input: InputQueue::default(),
            hint: None,
            page: None,
            countdown: Duration::ZERO,
            owed: Duration::ZERO,
            mode: PhantomData,
        }
    }
}
