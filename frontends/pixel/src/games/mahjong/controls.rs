//! What each click, key and button does.

use mahjong_core::{Action, ActionError, Difficulty, Outlook, Pair, Slot, Status, TileView};

use super::play::{Mahjong, kind};
use super::{heading, id};
use crate::ui::{Id, capitalised, sentence};
use crate::{Context, Key, Screen, fresh_seed};

impl Mahjong {
    /// Takes a pair if `tile` makes one with the selected tile, and otherwise selects it.
    pub fn pick(&mut self, tile: Option<u16>, cx: &mut Context) {
        let Some(tile) = tile.and_then(|id| self.game.view().tile(id)) else {
            self.selected = None;
            return;
        };
        if !tile.free {
            return;
        }
        self.is_started = true;
        let pair = self.selected.map(|first| Pair(first, tile.id));
        let Some(action) = pair.map(Action::Remove) else {
            self.selected = Some(tile.id);
            return;
        };
        match self.try_apply(action, cx) {
            Ok(()) => {}
            Err(ActionError::SameTile(_)) => self.selected = None,
            Err(_) => self.selected = Some(tile.id),
        }
    }

    /// A key that is repeating, or held with Control, may only move the cursor, undo or redo.
    pub fn key(&mut self, key: Key, limited: bool, cx: &mut Context) {
        let control = match (key, key.step()) {
            (_, Some(step)) if self.picker.is_open => return self.picker.step(step),
            (_, Some(step)) => return self.move_cursor(step),
            (Key::Char('l'), _) if !limited => id::LAYOUTS,
            (Key::Space | Key::Enter, _) if self.picker.is_open => self.picker.focused_card(),
            _ if self.picker.is_open => return,
            (Key::Char('u' | 'z'), _) => id::UNDO,
            (Key::Char('y'), _) => id::REDO,
            _ if limited => return,
            (Key::Space | Key::Enter, _) => return self.pick_at_cursor(cx),
            (Key::Char('h'), _) => id::HINT,
            (Key::Char('w'), _) => id::LIGHT,
            (Key::Char('g'), _) => id::WAY_BACK,
            (Key::Char('s'), _) => id::SHUFFLE,
            (Key::Char('b'), _) => id::BEST,
            (Key::Char(digit @ '1'..='3'), _) => id::DIFFICULTIES[digit as usize - '1' as usize],
            _ => return,
        };
        self.control(control, cx);
    }

    pub fn control(&mut self, control: Id, cx: &mut Context) {
        let config = self.game.config();
        match control {
            id::UNDO => self.apply(Action::Undo, cx),
            id::REDO => self.apply(Action::Redo, cx),
            id::AGAIN => self.new_game(fresh_seed(), cx),
            id::HINT | id::SHUFFLE | id::WAY_BACK => {
                self.asked = Some(control).filter(|_| self.game.status() != Status::Won);
            }
            id::LIGHT => {
                self.light ^= true;
                cx.changed();
                if self.game.view().can_undo() && self.game.status() == Status::Playing {
                    self.apply(Action::MarkHelped, cx);
                }
            }
            id::LAYOUTS => {
                self.records.sync(cx.store);
                self.picker.toggle(&config.layout);
            }
            id::EARLIER => self.picker.turn_page(-1),
            id::LATER => self.picker.turn_page(1),
            id::BEST => {
                let title = format!("Best times: {}", heading(&config.layout));
                let rows =
                    Difficulty::ALL.map(|level| (capitalised(level), kind(&config.layout, level)));
                self.records.show(&title, rows, cx);
            }
            _ => {
                let mut difficulties = id::DIFFICULTIES.into_iter().zip(Difficulty::ALL);
                let chosen = match difficulties.find(|&(id, _)| id == control) {
                    Some((_, difficulty)) => Some(config.clone().difficulty(difficulty)),
                    None => (self.picker.layout_of(control))
                        .map(|layout| config.clone().layout(layout.clone())),
                };
                if let Some(config) = chosen {
                    self.deal(config, fresh_seed(), cx);
                }
            }
        }
    }

    /// Asks the solver what the screen needs to know, and does what was waiting for that.
    pub fn follow_advice(&mut self, cx: &mut Context) {
        if self.awaits_advice() {
            self.advisor.consult(&self.game);
            if !self.awaits_advice() {
                cx.redraw();
            }
        }
        let Some(advice) = self.advisor.advice() else {
            return;
        };
        match (self.asked.take(), advice.way_back, &advice.shuffle) {
            (Some(id::HINT), ..) if advice.hint.is_some() => {
                (self.hint, self.selected) = (advice.hint, None);
                self.apply(Action::MarkHelped, cx);
            }
            (Some(id::SHUFFLE), _, Ok(shuffle)) => self.apply(shuffle.clone(), cx),
            (Some(id::SHUFFLE), _, Err(error)) => cx.toast(sentence(error)),
            (Some(id::WAY_BACK), way_back, _) => {
                self.apply(Action::MarkHelped, cx);
                match way_back {
                    Ok(0) => cx.toast("This game can still be won from here."),
                    Ok(moves) => (0..moves).for_each(|_| self.apply(Action::Undo, cx)),
                    Err(error) => cx.toast(sentence(&error)),
                }
            }
            _ => {}
        }
    }

    /// What the player has been told of the game's chances, by the light or a hint.
    pub fn outlook(&self) -> Option<Outlook> {
        let advice = self.advisor.advice()?;
        (self.light || self.hint.is_some()).then_some(advice.outlook)
    }

    fn pick_at_cursor(&mut self, cx: &mut Context) {
        match self.cursor.and_then(|id| self.game.view().tile(id)) {
            Some(tile) => self.pick(Some(tile.id), cx),
            None => self.move_cursor((0, 0)),
        }
        if self
            .cursor
            .is_some_and(|id| self.game.view().tile(id).is_none())
        {
            self.move_cursor((0, 0));
        }
    }

    /// Moves to the nearest free tile that way, or with no way given to the nearest of all.
    /// Left and right run on through the rows as text does, so they reach every free tile.
    fn move_cursor(&mut self, (right, down): (i32, i32)) {
        let slots = self.game.config().layout.slots();
        let from = self.cursor.map(|id| slots[usize::from(id)]);
        let (right, down) = from.map_or((0, 0), |_| (right, down));
        let from = from.unwrap_or(Slot::new(0, 0, 0));
        let distance = |tile: &TileView| {
            let [x, y, z] = [
                i32::from(tile.slot.x) - i32::from(from.x),
                i32::from(tile.slot.y) - i32::from(from.y),
                i32::from(tile.slot.z) - i32::from(from.z),
            ];
            let in_reading_order = (y * right, x * right, z * right);
            match (right, down) {
                (0, 0) => Some((x.abs() + y.abs(), 0, 0)),
                (0, _) => (y * down > 0).then_some((x.abs() + y.abs(), x.abs(), 0)),
                _ => (in_reading_order > (0, 0, 0)).then_some(in_reading_order),
            }
        };
        let free = self.game.view().tiles().iter().filter(|tile| tile.free);
        let nearest = free
            .filter_map(|tile| Some((distance(tile)?, tile.id)))
            .min();
        self.cursor = nearest.map(|(_, id)| id).or(self.cursor);
    }
}
