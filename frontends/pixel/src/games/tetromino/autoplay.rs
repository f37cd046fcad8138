//! Plays the bot's placements at a pace that can be followed.

use tetromino_core::{Action, Buttons, Game, Input, Placement};

const FRAMES_A_MOVE: u8 = 5;

#[derive(Default)]
pub struct Autoplay {
    /// The number of a piece, and where it is going.
    plan: Option<(u32, Placement)>,
    waited: u8,
}

impl Autoplay {
    /// The move to make before this frame, if one is due.
    pub fn step(&mut self, game: &Game) -> Option<Action> {
        let view = game.view();
        if self.target(game).is_none() {
            (self.plan, self.waited) = (Some((view.pieces(), game.hint()?)), 0);
        }
        self.waited = self.waited.saturating_add(1);
        match *view.inputs(self.target(game)?)?.first()? {
            Input::Down => Some(Action::Step(Input::Down)),
            Input::HardDrop => None,
            input => (self.waited >= FRAMES_A_MOVE).then(|| {
                self.waited = 0;
                Action::Step(input)
            }),
        }
    }

    /// The frame itself, or the placement at once if a frame's fall would put it out of reach.
    pub fn frame(&self, game: &Game) -> Action {
        let idle = Action::Frame(Buttons::NONE);
        let Some(target) = self.target(game) else {
            return idle;
        };
        let inputs = game.view().inputs(target);
        let is_over_it = inputs.is_some_and(|inputs| inputs.len() == 1);
        if is_over_it && self.waited >= FRAMES_A_MOVE {
            return Action::Frame(Buttons::HARD_DROP);
        }
        let mut later = game.clone();
        let goes_on = later.apply(idle).is_ok() && self.target(&later).is_some();
        if goes_on && later.view().inputs(target).is_some() {
            idle
        } else {
            Action::Place(target)
        }
    }

    fn target(&self, game: &Game) -> Option<Placement> {
        let (piece, target) = self.plan?;
        (piece == game.view().pieces()).then_some(target)
    }
}
