//! The rules of a game, as data.

mod attack;
pub(crate) mod check;
mod choices;
pub(crate) mod gravity;
mod handling;
pub(crate) mod levels;
mod presets;
mod score;

use crate::{Board, Generator, Movement, Piece, Placement, Spins, Table};
pub use attack::{AttackTable, BackToBack, Combo, PerfectBonus};
pub use check::{ConfigError, GenerateError};
pub use choices::{Blocking, Goal, Holes, LockDown, LockOut, MAX_BAG, Randomizer};
pub use gravity::{Gravity, Speed};
pub use handling::{AutoShift, Entry, SoftDrop};
pub use levels::Levels;
pub use score::{Multiplier, ScoreTable, Scoring};

/// The frames in a second of play.
pub const FRAMES_PER_SECOND: u32 = 60;
/// The most rows in the field.
pub const MAX_HEIGHT: u8 = 24;
/// The most rows in the buffer above the field.
pub const MAX_BUFFER: u8 = 20;
/// The most pieces shown in advance.
pub const MAX_PREVIEWS: u8 = 7;
/// The highest level.
pub const MAX_LEVEL: u8 = 99;

/// Makes a chained setter for each field.
macro_rules! setters {
    ($($field:ident: $type:ty,)+) => {$(
        #[doc = concat!("Sets [`", stringify!($field), "`](#structfield.", stringify!($field), ").")]
        #[must_use]
        pub const fn $field(self, $field: $type) -> Self {
            Self { $field, ..self }
        }
    )+};
}
pub(crate) use setters;

/// The rules. Start from a preset; the default is [`guideline`](Self::guideline).
///
/// Each field has a chained setter of the same name. Times are in frames.
///
/// ```
/// use tetromino_core::{Config, Game, Goal};
///
/// let sprint = Config::guideline().goal(Goal::Lines(40)).previews(3);
/// let game = Game::new(sprint, 7)?;
/// assert!(sprint.size(3, 20).check().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Config {
    /// The columns: [`MIN_SIDE`](crate::MIN_SIDE) to [`MAX_WIDTH`](crate::MAX_WIDTH).
    pub width: u8,
    /// The rows of the field: [`MIN_SIDE`](crate::MIN_SIDE) to [`MAX_HEIGHT`].
    pub height: u8,
    /// The rows above the field: up to [`MAX_BUFFER`]. With fewer than two, a piece of SRS spawns
    /// in the top two rows of the board instead of just above the field.
    pub buffer: u8,
    /// How pieces move.
    pub movement: Movement,
    /// Which turns count as spins.
    pub spins: Spins,
    /// How the pieces are drawn.
    pub randomizer: Randomizer,
    /// The pieces shown in advance: up to [`MAX_PREVIEWS`].
    pub previews: u8,
    /// Whether a piece may be put by, once between locks.
    pub hold: bool,
    /// Whether the view shows where the piece would land.
    pub ghost: bool,
    /// How fast pieces fall.
    pub gravity: Gravity,
    /// How many times as fast a soft drop is: 1 or more. Its first frame moves one row.
    pub soft_drop: u16,
    /// The time from pressing left or right to the first repeat (DAS): 1 or more.
    pub shift_delay: u8,
    /// The time between repeats (ARR). With 0, the piece goes all the way.
    pub shift_repeat: u8,
    /// What puts off the lock of a piece that has landed.
    pub lock_down: LockDown,
    /// The time from landing to locking.
    pub lock_delay: u8,
    /// The time from a lock to the next piece (ARE).
    pub entry_delay: u8,
    /// The time added to that when rows are cleared.
    pub clear_delay: u8,
    /// Which locks above the field end the game.
    pub lock_out: LockOut,
    /// What earns points.
    pub scoring: Scoring,
    /// The first level: 1 to [`MAX_LEVEL`], or as [`Levels`] says.
    pub level: u8,
    /// The lines to each next level. With 0, the level stays.
    pub level_lines: u8,
    /// Where the holes in garbage go.
    pub holes: Holes,
    /// The most rows of garbage that rise after one lock: 1 or more.
    pub garbage_cap: u8,
    /// What wins the game.
    pub goal: Goal,
    /// How the level rises.
    pub levels: Levels,
    /// What a piece does as it spawns.
    pub entry: Entry,
    /// Whether a blocked spawn loses only if the piece still overlaps the stack when it locks.
    pub late_block_out: bool,
    /// Whether the hard drop button works. [`Action::Step`](crate::Action::Step) can always drop.
    pub hard_drop: bool,
    /// What sets the pace of a soft drop.
    pub soft_drop_pace: SoftDrop,
    /// How a held shift repeats.
    pub auto_shift: AutoShift,
    /// The time for which a held shift does not repeat after a turn, or for a new piece (DCD).
    pub shift_pause: u8,
    /// Whether a frame shifts before it turns.
    pub shift_first: bool,
    /// Whether a hold, turn or shift that is pressed between pieces is kept for the next one.
    pub keep_presses: bool,
    /// Whether a turn button that is down makes a new piece appear turned, with no kick (IRS).
    pub initial_turn: bool,
    /// Whether a hold button that is down holds a new piece before it appears (IHS).
    pub initial_hold: bool,
    /// The time for which the first piece does not fall, unless soft drop is pressed.
    pub first_delay: u8,
    /// What is added to the entry delay, by the locked piece's lowest row. The last entry holds for
    /// the rows above.
    pub height_delays: Table<u8, 24>,
    /// The clear delay goes on to a frame whose number is a multiple of this: 1 or more.
    pub clear_alignment: u8,
    /// The garbage that each clear sends.
    pub attack: AttackTable,
    /// The time before an attack that has arrived may rise.
    pub garbage_delay: u8,
    /// What a clear does to garbage that waits.
    pub blocking: Blocking,
    /// Whether to count [finesse faults](crate::View::faults), which takes a search at each lock.
    pub finesse: bool,
}

impl Config {
    /// Sets the field's width and height.
    #[must_use]
    pub const fn size(self, width: u8, height: u8) -> Self {
        self.width(width).height(height)
    }

    setters! {
        width: u8,
        height: u8,
        buffer: u8,
        movement: Movement,
        spins: Spins,
        randomizer: Randomizer,
        previews: u8,
        hold: bool,
        ghost: bool,
        gravity: Gravity,
        soft_drop: u16,
        shift_delay: u8,
        shift_repeat: u8,
        lock_down: LockDown,
        lock_delay: u8,
        entry_delay: u8,
        clear_delay: u8,
        lock_out: LockOut,
        scoring: Scoring,
        level: u8,
        level_lines: u8,
        holes: Holes,
        garbage_cap: u8,
        goal: Goal,
        levels: Levels,
        entry: Entry,
        late_block_out: bool,
        hard_drop: bool,
        soft_drop_pace: SoftDrop,
        auto_shift: AutoShift,
        shift_pause: u8,
        shift_first: bool,
        keep_presses: bool,
        initial_turn: bool,
        initial_hold: bool,
        first_delay: u8,
        height_delays: Table<u8, 24>,
        clear_alignment: u8,
        attack: AttackTable,
        garbage_delay: u8,
        blocking: Blocking,
        finesse: bool,
    }

    /// The rows of the board.
    pub(crate) fn rows(&self) -> u8 {
        self.height + self.buffer
    }

    /// The highest that the stack may be while the game goes on.
    pub(crate) fn stack_limit(&self) -> u8 {
        match self.lock_out {
            LockOut::Whole | LockOut::Never => self.rows(),
            LockOut::Partial => self.height,
        }
    }

    #[inline]
    pub(crate) fn locks_out(&self, placement: Placement) -> bool {
        let above = match self.lock_out {
            LockOut::Never => return false,
            LockOut::Whole => 0,
            LockOut::Partial => placement.shape().height - 1,
        };
        placement.corner().1 + above >= self.height.into()
    }

    #[inline]
    pub(crate) fn generator(&self) -> Generator {
        Generator {
            movement: self.movement,
            spins: self.spins,
            spawn_row: self.spawn_row(),
        }
    }

    /// Where `piece` spawns. It may not fit there.
    #[inline]
    pub(crate) fn spawn(&self, board: &Board, piece: Piece) -> Placement {
        (self.movement.system()).spawn_on(board, piece, self.spawn_row())
    }

    #[inline]
    fn spawn_row(&self) -> u8 {
        // A piece that turns reaches two rows under its spawn.
        self.height + 2 * u8::from(self.movement.is_straight())
    }
}

impl Default for Config {
    fn default() -> Self {
        Self::guideline()
    }
}
