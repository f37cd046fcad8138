//! The statistics of a game that is over or is being watched.

use std::time::Duration;

use mines_core::{Game, Statistics};
use parlour_game::{Action as _, Replay};

use crate::ui::{Canvas, Rect, exact_time};

/// The game's figures, and the board's.
pub struct Figures {
    pub statistics: Statistics,
    /// The ZiNi, the openings and the islands. A huge board goes without.
    shape: Option<[u32; 3]>,
}

impl Figures {
    /// More cells than any video has. Counting at each move would drop frames.
    const HUGE: u32 = 1 << 16;

    /// Those of a replay at a moment.
    pub fn at(replay: &Replay<Game>, moment: Duration) -> Option<Self> {
        let mut time = Duration::ZERO;
        let actions = replay.actions().copied().take_while(|action| {
            time += action.duration();
            time <= moment
        });
        let board = replay
            .start()
            .board()
            .filter(|_| !Self::is_huge(replay.start()));
        Some(Self {
            statistics: Statistics::of(replay.start(), actions).ok()?,
            shape: board.map(|board| [board.zini(), board.openings(), board.islands()]),
        })
    }

    pub fn is_huge(game: &Game) -> bool {
        u32::from(game.view().width()) * u32::from(game.view().height()) > Self::HUGE
    }

    /// Draws them in a row, with `millis` on the clock.
    pub fn draw(&self, canvas: &mut Canvas, row: Rect, millis: u64) {
        let mut it = self.statistics;
        it.millis = millis;
        let clicks = format!(
            "{}·{}·{}",
            it.clicks.left, it.clicks.right, it.clicks.chords
        );
        let mut figures = vec![
            (1.2, "Time", exact_time(millis)),
            (1.3, "3BV", format!("{} / {}", it.solved_bbbv, it.bbbv)),
            (0.9, "3BV/s", pace(&it)),
            (1.7, "Left·right·chords", clicks),
            (1.0, "Efficiency", efficiency(&it)),
        ];
        let shape = ["ZiNi", "Openings", "Islands"]
            .into_iter()
            .zip(self.shape.iter().flatten());
        figures.extend(shape.map(|(name, value)| (0.9, name, value.to_string())));

        let mut row = row.centred(row.w.min(820.0), row.h);
        let unit = row.w / figures.iter().map(|it| it.0).sum::<f32>();
        for (width, name, value) in figures {
            canvas.figure(name, value, row.cut_left(width * unit));
        }
    }
}

fn pace(statistics: &Statistics) -> String {
    (statistics.bbbv_per_second()).map_or("–".into(), |pace| format!("{pace:.2}"))
}

fn efficiency(statistics: &Statistics) -> String {
    (statistics.efficiency()).map_or("–".into(), |share| format!("{:.0}%", 100.0 * share))
}

/// Such as `3BV 212, 4.49 3BV/s, efficiency 90%`.
pub fn summary(statistics: &Statistics) -> String {
    let solved = match statistics.solved_bbbv {
        solved if solved < statistics.bbbv => format!("{solved} of "),
        _ => String::new(),
    };
    let (bbbv, pace, efficiency) = (statistics.bbbv, pace(statistics), efficiency(statistics));
    format!("3BV {solved}{bbbv}, {pace} 3BV/s, efficiency {efficiency}")
}
