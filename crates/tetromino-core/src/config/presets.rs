//! The well-known rule sets.

use super::{
    AttackTable, AutoShift, Blocking, Config, Entry, Goal, Gravity, Holes, Levels, LockDown,
    LockOut, Randomizer, Scoring, SoftDrop,
};
use crate::{Movement, Spins, Table};

impl Config {
    /// The modern game, endless: 10 by 20, SRS, a 7-bag, five previews, hold and T-spins.
    pub const fn guideline() -> Self {
        Self {
            width: 10,
            height: 20,
            buffer: 20,
            movement: Movement::Srs,
            spins: Spins::T,
            randomizer: Randomizer::SevenBag,
            previews: 5,
            hold: true,
            ghost: true,
            gravity: Gravity::Curve,
            soft_drop: 20,
            shift_delay: 10,
            shift_repeat: 2,
            lock_down: LockDown::Extended,
            lock_delay: 30,
            entry_delay: 0,
            clear_delay: 15,
            lock_out: LockOut::Whole,
            scoring: Scoring::Guideline,
            level: 1,
            level_lines: 10,
            holes: Holes::EachAttack,
            garbage_cap: 10,
            goal: Goal::Endless,
            levels: Levels::Lines,
            entry: Entry::DropsARow,
            late_block_out: false,
            hard_drop: true,
            soft_drop_pace: SoftDrop::Factor,
            auto_shift: AutoShift::Timers,
            shift_pause: 0,
            shift_first: false,
            keep_presses: true,
            initial_turn: false,
            initial_hold: false,
            first_delay: 0,
            height_delays: Table::of([0]),
            clear_alignment: 1,
            attack: AttackTable::GUIDELINE,
            garbage_delay: 0,
            blocking: Blocking::Cancel,
            finesse: false,
        }
    }

    /// The bare game: 13 by 24, uniform pieces, one turn with no kicks, two rows a second, and a
    /// point a line. It has no preview, hold, ghost or lock delay.
    pub const fn classic() -> Self {
        Self {
            width: 13,
            height: 24,
            buffer: 0,
            movement: Movement::Classic,
            spins: Spins::Off,
            randomizer: Randomizer::Uniform,
            previews: 0,
            hold: false,
            ghost: false,
            gravity: Gravity::Steady { frames: 30 },
            soft_drop: 10,
            lock_down: LockDown::Off,
            scoring: Scoring::Lines,
            level_lines: 0,
            ..Self::guideline()
        }
    }

    /// The rules of published bot results, on their small field of 10 by 10: uniform pieces,
    /// straight drops, no preview and no hold. A piece that sticks out of the top loses.
    pub const fn research() -> Self {
        Self {
            width: 10,
            height: 10,
            buffer: 4,
            movement: Movement::Straight,
            ghost: true,
            gravity: Gravity::Off,
            lock_out: LockOut::Partial,
            ..Self::classic()
        }
    }

    /// The NTSC NES game, type A, frame by frame, from level 0: one preview, no kicks, and no hold,
    /// hard drop or lock delay.
    pub const fn nes() -> Self {
        Self {
            buffer: 2,
            movement: Movement::Nes,
            spins: Spins::Off,
            randomizer: Randomizer::Nes,
            previews: 1,
            hold: false,
            ghost: false,
            gravity: Gravity::Nes,
            shift_delay: 16,
            shift_repeat: 6,
            lock_down: LockDown::Off,
            entry_delay: 10,
            clear_delay: 17,
            scoring: Scoring::Nes,
            level: 0,
            levels: Levels::CatchUp,
            entry: Entry::Stays,
            late_block_out: true,
            hard_drop: false,
            soft_drop_pace: SoftDrop::Timed {
                delay: 3,
                repeat: 2,
                locks: false,
                exclusive: true,
            },
            auto_shift: AutoShift::Counter,
            shift_first: true,
            keep_presses: false,
            first_delay: 96,
            height_delays: Table::of([0, 0, 2, 2, 2, 2, 4, 4, 4, 4, 6, 6, 6, 6, 8]),
            clear_alignment: 4,
            ..Self::guideline()
        }
    }

    /// The first Grand Master game: ARS, the history randomizer, initial turns, and 20G from level
    /// 500. It has one preview, no hold or hard drop, and here a point a line instead of grades.
    pub const fn tgm() -> Self {
        Self {
            buffer: 2,
            movement: Movement::Ars,
            spins: Spins::Off,
            randomizer: Randomizer::TGM_1,
            previews: 1,
            hold: false,
            gravity: Gravity::Tgm,
            shift_delay: 16,
            shift_repeat: 1,
            lock_down: LockDown::Classic,
            entry_delay: 30,
            clear_delay: 41,
            scoring: Scoring::Lines,
            level: 0,
            levels: Levels::Pieces,
            entry: Entry::Falls,
            hard_drop: false,
            soft_drop_pace: SoftDrop::Timed {
                delay: 1,
                repeat: 1,
                locks: true,
                exclusive: false,
            },
            keep_presses: false,
            initial_turn: true,
            ..Self::guideline()
        }
    }

    /// TETR.IO's versus rules: SRS+ with half turns, all-spins, multiplier combos and chains of
    /// back-to-back. Nothing waits between pieces, and garbage rises only when a lock clears nothing.
    pub const fn tetrio() -> Self {
        Self {
            movement: Movement::SrsPlus,
            spins: Spins::All,
            gravity: Gravity::Steady { frames: 50 },
            clear_delay: 0,
            lock_out: LockOut::Never,
            level_lines: 0,
            holes: Holes::Messy {
                between: 100,
                within: 0,
            },
            garbage_cap: 8,
            attack: AttackTable::TETRIO,
            garbage_delay: 20,
            blocking: Blocking::Combo,
            ..Self::guideline()
        }
    }
}
