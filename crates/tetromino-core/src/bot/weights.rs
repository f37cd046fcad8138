//! What the bot values when it plays for attack.

/// Declares each weight once: as a field, with its default, and for [`Weights::named`].
macro_rules! weights {
    ($($(#[$doc:meta])+ $name:ident: $value:literal,)+) => {
        /// What each feature of a lock or of a stack is worth to a [`Bot`](crate::Bot) that plays
        /// for attack. Only the ratios matter. The defaults come from self-play under the
        /// guideline's rules, by `examples/tune.rs`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub struct Weights {
            $($(#[$doc])+ pub $name: i16,)+
        }

        impl Weights {
            pub(super) const TUNED: Self = Self { $($name: $value,)+ };

            /// Each weight with the name of its field, for a tuner.
            pub fn named(&mut self) -> impl Iterator<Item = (&'static str, &mut i16)> {
                [$((stringify!($name), &mut self.$name),)+].into_iter()
            }
        }
    };
}

weights! {
    /// For each row of attack.
    attack: 531,
    /// For each row of attack, times the previews that are still to be played: sooner is better.
    early_attack: 25,
    /// A clear of one row, with no spin.
    single: -100,
    /// The same of two.
    double: -642,
    /// The same of three.
    triple: -1135,
    /// A clear of four.
    quad: -48,
    /// A clear by a mini spin.
    mini: -727,
    /// A full spin that clears one row.
    spin_single: -90,
    /// The same of two.
    spin_double: 90,
    /// The same of three.
    spin_triple: 96,
    /// A perfect clear.
    perfect_clear: 10,
    /// A T that clears nothing by a spin.
    wasted_t: -561,
    /// An I that clears no quad.
    wasted_i: -31,
    /// That the latest clear was a quad or a spin.
    back_to_back: 475,
    /// For each clear of the combo that is going on.
    combo: 59,
    /// A T in the hold.
    held_t: 271,
    /// An I in the hold.
    held_i: 80,
    /// For each row of the stack and of the garbage that is coming.
    height: -99,
    /// For the square of those of them that are over half way up the field.
    danger: -95,
    /// For each filled cell.
    cells: -5,
    /// For each empty cell under a filled one.
    holes: -272,
    /// For each hole that is open from the side.
    overhangs: 208,
    /// For each filled cell that lies right on a hole.
    roofs: -222,
    /// For each filled cell that is anywhere over a hole.
    hole_depth: -98,
    /// For each row with a hole.
    rows_with_holes: -122,
    /// For each run of empty cells in a row, after its first.
    row_gaps: -153,
    /// For each row by which neighbouring columns differ, with the well left out.
    bumps: -121,
    /// For each of those rows after the first.
    steps: -66,
    /// For each after the second.
    cliffs: -20,
    /// For each cell at the bottom of a second well, where only an I fits.
    shafts: -139,
    /// For the square of the difference between the dark and light cells of the surface, on a
    /// chequerboard.
    parity: -5,
    /// For each row that an I in the well would clear, up to four. The well is the lowest column.
    well_rows: 156,
    /// For each of them after the fourth.
    deep_well_rows: 26,
    /// A well by a wall.
    well_at_0: -104,
    /// A well one column from a wall.
    well_at_1: -94,
    /// A well two columns from a wall.
    well_at_2: 16,
    /// A well three columns from a wall.
    well_at_3: 114,
    /// A place that would be a T-slot if it had a roof.
    notch: 78,
    /// A T-slot that would clear no row.
    slot_0: 71,
    /// One that would clear one row.
    slot_1: 812,
    /// One that would clear two. The stack is then judged as the T would leave it.
    slot_2: 1170,
    /// One that would clear three, likewise.
    slot_3: 1783,
    /// A T-slot with a T in the hold.
    slot_and_t: 129,
    /// A slot that is left after a T has been played in another.
    second_slot: -190,
}

impl Default for Weights {
    fn default() -> Self {
        Self::TUNED
    }
}
