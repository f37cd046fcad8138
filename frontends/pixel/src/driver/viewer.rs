//! Watching a replay: the game's own drawing, under controls that are the same for all.

use std::time::Duration;

use parlour_game::{Game, Playback, Replay};

use super::Driver;
use crate::ui::{Button, Canvas, Point, Rect, clock_face, sentence};
use crate::{Event, FRAME, Key, Mouse, Screen};

/// Opens the viewer, and closes it.
pub const WATCH: Key = Key::F(5);
const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const SKIP: Duration = Duration::from_secs(5);
/// Long enough for the last move's animation to end.
const OVERTIME: Duration = Duration::from_secs(2);

pub struct Viewer {
    /// An index into [`SPEEDS`].
    speed: usize,
    stopped: bool,
    /// The time since the replay's end.
    overtime: Duration,
    pointer: Point,
    is_dragging: bool,
}

impl Viewer {
    pub fn wake_after(&self) -> Option<Duration> {
        (!self.stopped && self.overtime < OVERTIME).then_some(FRAME)
    }
}

impl<S: Screen> Driver<S> {
    /// Shows a replay in place of the game, whose clock stops.
    pub(super) fn watch(&mut self, replay: Replay<S::Game>) -> Result<(), String> {
        S::check(&self.settings, replay.start())?;
        self.playback = Some(Box::new(
            Playback::new(replay).map_err(|error| error.to_string())?,
        ));
        self.viewer = Some(Viewer {
            speed: 2,
            stopped: false,
            overtime: Duration::ZERO,
            pointer: std::mem::replace(&mut self.pointer, Point::new(-1.0, -1.0)),
            is_dragging: false,
        });
        self.seek(Duration::ZERO);
        Ok(())
    }

    pub(super) fn watch_last(&mut self) {
        let watched = self.last.clone().map(|replay| self.watch(*replay));
        if let Err(error) = watched.unwrap_or(Err("no game has been finished yet".into())) {
            self.toast(sentence(error));
        }
    }

    pub(super) fn viewer_event(&mut self, event: Event) {
        let track = self.track();
        let (Some(viewer), Some(playback)) = (&mut self.viewer, &mut self.model.playback) else {
            return;
        };
        let (now, length) = (playback.time(), playback.replay().duration());
        let has_ended = playback.next_action().is_none();
        match (event, event.key()) {
            (Event::Elapsed(time), _) if !viewer.stopped && !viewer.is_dragging => {
                viewer.overtime += if has_ended { time } else { Duration::ZERO };
                let time = time.mul_f64(SPEEDS[viewer.speed].into());
                let events = playback.advance(time);
                return S::observe(self, &events, time);
            }
            (Event::Move(point), _) => viewer.pointer = point,
            (Event::Press(Mouse::Left), _) => {
                viewer.is_dragging = track.inset(-8.0).contains(viewer.pointer);
            }
            (Event::Release(_) | Event::FocusLost, _) => viewer.is_dragging = false,
            (_, Some(Key::Space | Key::Enter)) if has_ended => {
                viewer.stopped = false;
                return self.seek(Duration::ZERO);
            }
            (_, Some(Key::Space | Key::Enter)) => viewer.stopped ^= true,
            (_, Some(Key::Left)) => return self.seek(now.saturating_sub(SKIP)),
            (_, Some(Key::Right)) => return self.seek(now + SKIP),
            (_, Some(Key::Down)) => viewer.speed = viewer.speed.saturating_sub(1),
            (_, Some(Key::Up)) => viewer.speed = (viewer.speed + 1).min(SPEEDS.len() - 1),
            (_, Some(Key::Char('s') | Key::Control('s'))) => {
                let (start, bytes) = (playback.replay().start(), playback.replay().to_bytes());
                // Two tries at one seed must not share a name.
                let mark = parlour_seed::from_text(&format!("{bytes:?}")) as u32;
                let name = format!(
                    "{}-{}-{mark:08x}.replay",
                    S::Game::NAME,
                    start.seed().unwrap_or(0)
                );
                return self.export("The replay", &name, bytes);
            }
            (_, Some(Key::Escape | WATCH)) => {
                (self.viewer, self.playback) = (None, None);
                return self.reset_screen();
            }
            _ => {}
        }
        if viewer.is_dragging {
            let share = ((viewer.pointer.x - track.x) / track.w).clamp(0.0, 1.0);
            self.seek(length.mul_f64(share.into()));
            self.redraw();
        }
    }

    fn seek(&mut self, time: Duration) {
        if let (Some(viewer), Some(playback)) = (&mut self.viewer, &mut self.model.playback) {
            playback.seek(time);
            viewer.overtime = Duration::ZERO;
        }
        self.reset_screen();
        self.paused = false;
    }

    /// The seek bar, in the top toolbar's place.
    fn track(&self) -> Rect {
        let mut row = self.toolbar_rows()[0];
        row.cut_right(120.0);
        row.centred(row.w - 20.0, row.h)
    }

    pub(super) fn draw_viewer(
        &self,
        viewer: &Viewer,
        playback: &Playback<S::Game>,
        canvas: &mut Canvas,
    ) {
        // What the game drew takes no clicks.
        canvas.hotspots.places.clear();
        let (palette, [mut top, bottom]) = (canvas.palette, self.toolbar_rows());
        let [now, length] =
            [playback.time(), playback.replay().duration()].map(|it| it.as_millis() as u64);
        let time = format!("{} / {}", clock_face(now), clock_face(length));
        canvas.bold(time, top.cut_right(120.0), 15.0, palette.text);
        let mut track = self.track().centred(self.track().w, 6.0);
        canvas.fill(track, 3.0, palette.line);
        let played = track.cut_left(track.w * now as f32 / length.max(1) as f32);
        canvas.fill(played, 3.0, palette.accent);
        canvas.disc(played.at(1.0, 0.5), 9.0, palette.accent);

        let play = match viewer.stopped {
            _ if playback.next_action().is_none() => "Again",
            true => "Play",
            false => "Pause",
        };
        let transport = [
            Button::new(Key::Left, "← 5 s"),
            Button::new(Key::Right, "5 s →"),
            Button::new(Key::Space, play).chosen(true),
        ];
        let options = [
            Button::new(Key::Down, "Slower").enabled(viewer.speed > 0),
            Button::label(format!("{} ×", SPEEDS[viewer.speed])),
            Button::new(Key::Up, "Faster").enabled(viewer.speed + 1 < SPEEDS.len()),
            Button::new('s', "Save as a file"),
        ];
        canvas.toolbar(bottom, &transport, &options);
    }
}
