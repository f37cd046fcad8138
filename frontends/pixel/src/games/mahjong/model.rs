//! What the screen remembers.

use mahjong_core::{Difficulty, Layout, Status, TileSet};
use serde::{Deserialize, Serialize};

use super::Placement;
use super::picker::Picker;
use super::solver::Solver;
use super::zoom::Zoom;
use crate::ui::{Point, capitalised};
use crate::{Category, Key, Measure, Model};

#[derive(Default)]
pub struct Mahjong {
    pub solver: Solver,
    /// The key that waits for the solver.
    pub asked: Option<Key>,
    pub picker: Option<Picker>,
    pub selected: Option<u16>,
    /// The tile that the arrow keys are on, if they were used last.
    pub cursor: Option<u16>,
    pub zoom: Zoom,
    /// While a button that picked no tile is down, how far the pointer has moved since.
    pub dragged: Option<f32>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Settings {
    /// Whether the "can still be won" light is on.
    pub light: bool,
    /// The layouts of `--layout`, and that of the saved game.
    #[serde(skip)]
    pub layouts: Vec<Layout>,
}

impl Model<Mahjong> {
    pub(super) fn placement(&self) -> Placement {
        self.screen.zoom.place(self.whole())
    }

    /// The placement that shows every tile.
    pub(super) fn whole(&self) -> Placement {
        Placement::on_screen(self.area, &self.game().config().layout)
    }

    pub(super) fn tile_at(&self, point: Point) -> Option<u16> {
        let tile = self.placement().tile_at(self.view().tiles(), point);
        tile.filter(|_| self.area.contains(point))
    }

    /// Whether something on screen needs the solver, which has not answered yet.
    pub(super) fn awaits_solver(&self) -> bool {
        let is_stuck = self.view().status() == Status::Stuck;
        let is_wanted = self.settings.light || self.screen.asked.is_some() || is_stuck;
        is_wanted && self.screen.solver.analysis.is_none()
    }
}

/// A layout's name as a heading: `twin-peaks` is "Twin peaks".
pub fn heading(layout: &Layout) -> String {
    capitalised(layout.name().replace(['-', '_'], " "))
}

/// Two files may share a name, so the layout's shape counts too.
pub fn category(layout: &Layout, difficulty: Difficulty, set: TileSet) -> Category {
    let slots: String = layout.slots().iter().map(|it| format!("{it};")).collect();
    let shape = parlour_seed::from_text(&slots) as u32;
    let mut key = format!("{} {shape:08x} {difficulty}", layout.name());
    key.extend((set != TileSet::Standard).then(|| format!(" {set}")));
    Category(key, Measure::NamedTime)
}
