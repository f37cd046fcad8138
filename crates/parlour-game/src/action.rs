//! What can be asked of any game's actions.

use core::fmt::Debug;
use core::time::Duration;

/// Whose action it is. A server takes only the player's from a client.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Role {
    /// A move that the rules give the player.
    Player,
    /// What only the program around the game may do: let time pass, send garbage, or move a piece
    /// without the clock. Any but a tick leaves a game unranked.
    Host,
    /// An undo, a shuffle, or the record of a hint. It leaves a game helped.
    Help,
}

/// Something that happens to a [`Game`](crate::Game).
///
/// ```
/// use mines_core::Pos;
/// use parlour_game::{Action, Role};
///
/// assert_eq!(mines_core::Action::Flag(Pos::new(0, 0)).role(), Role::Player);
/// assert_eq!(mines_core::Action::Tick { millis: 16 }.role(), Role::Host);
/// assert_eq!(mines_core::Action::Undo.role(), Role::Help);
/// ```
pub trait Action: Clone + Debug + Eq {
    /// Whose action it is.
    fn role(&self) -> Role;

    /// The time that passes in it. A move takes none.
    fn duration(&self) -> Duration;

    /// The action that only lets this much time pass, unless the game's time comes in frames.
    ///
    /// A tick is never refused, two in a row do what their sum does, and one after the end does
    /// nothing.
    fn tick(millis: u32) -> Option<Self>;

    /// The action that records help from outside, such as a hint. It is never refused.
    fn mark_helped() -> Self;

    /// The action that takes back a move, if the game has one.
    fn undo() -> Option<Self> {
        None
    }

    /// The action that makes an undone move again, if the game has one.
    fn redo() -> Option<Self> {
        None
    }

    /// Its milliseconds, if it is a [`tick`](Self::tick).
    #[inline]
    fn as_tick(&self) -> Option<u32> {
        let millis = self.duration().as_millis().try_into().ok()?;
        (Self::tick(millis)? == *self).then_some(millis)
    }
}

/// Inside an `impl Action`, writes the methods for an enum that has the usual variants `Tick { millis }`
/// and `MarkHelped`; with `undo`, also for `Undo` and `Redo`.
#[macro_export]
macro_rules! usual_actions {
    () => {
        fn duration(&self) -> ::core::time::Duration {
            match *self {
                Self::Tick { millis } => ::core::time::Duration::from_millis(millis.into()),
                _ => ::core::time::Duration::ZERO,
            }
        }

        fn tick(millis: u32) -> Option<Self> {
            Some(Self::Tick { millis })
        }

        fn mark_helped() -> Self {
            Self::MarkHelped
        }
    };
    (undo) => {
        $crate::usual_actions!();

        fn undo() -> Option<Self> {
            Some(Self::Undo)
        }

        fn redo() -> Option<Self> {
            Some(Self::Redo)
        }
    };
}
