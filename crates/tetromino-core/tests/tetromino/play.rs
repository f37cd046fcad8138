//! Short ways to set up and play a game.

use parlour_seed::Stream;
use tetromino_core::*;

/// A game on `rows` that deals `queue` first.
pub fn game(config: Config, rows: &str, queue: &str) -> Game {
    let queue: Vec<Piece> = queue
        .chars()
        .map(|letter| letter.try_into().unwrap())
        .collect();
    Game::from_position(config, 1, Position::new(rows.parse().unwrap()), &queue).unwrap()
}

pub const EMPTY: &str = "..........";

pub trait Play {
    fn frames(&mut self, count: usize, buttons: Buttons) -> Vec<Event>;
    /// `<`, `>`, `v`: a shift or a row down; `_`: down to rest; `c`, `a`, `2`: turns; `h`: hold; `!`: hard drop.
    fn steps(&mut self, script: &str) -> Vec<Event>;
    fn at(&self) -> Placement;
}

impl Play for Game {
    fn frames(&mut self, count: usize, buttons: Buttons) -> Vec<Event> {
        (0..count)
            .flat_map(|_| self.apply(Action::Frame(buttons)).unwrap())
            .collect()
    }

    fn steps(&mut self, script: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for symbol in script.chars() {
            let input = match symbol {
                '_' => {
                    while self.apply(Action::Step(Input::Down)).is_ok() {}
                    continue;
                }
                '<' => Input::Left,
                '>' => Input::Right,
                'v' => Input::Down,
                'c' => Input::Clockwise,
                'a' => Input::Anticlockwise,
                '2' => Input::HalfTurn,
                'h' => Input::Hold,
                _ => Input::HardDrop,
            };
            events.extend(self.apply(Action::Step(input)).expect(script));
        }
        events
    }

    fn at(&self) -> Placement {
        self.view().falling().unwrap()
    }
}

pub fn clears(events: &[Event]) -> Vec<Clear> {
    let clear = |event: &Event| match *event {
        Event::Cleared(clear) => Some(clear),
        _ => None,
    };
    events.iter().filter_map(clear).collect()
}

/// A game's worth of frames and garbage, with a button changing in about one frame of three.
pub fn recording(config: Config, seed: u64) -> Vec<Action> {
    let (mut game, mut dice) = (Game::new(config, seed).unwrap(), Stream::lane(seed, 9));
    let (mut actions, mut down) = (Vec::new(), 0_u16);
    while !game.status().is_over() {
        down ^= 1 << dice.below(16) & if dice.below(4) == 0 { 0xff } else { 0xf7 };
        let action = match dice.below(300) {
            0 => Action::Garbage {
                lines: 2,
                hole: None,
            },
            _ => Action::Frame(down.into()),
        };
        game.apply(action).unwrap();
        actions.push(action);
    }
    actions
}
