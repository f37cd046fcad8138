//! Short messages that show over the screen for a while, one at a time.

use std::collections::VecDeque;
use std::time::Duration;

use super::{Canvas, Style};

#[derive(Default)]
pub(crate) struct Toasts {
    /// Each message, and the time that it has left.
    queue: VecDeque<(String, Duration)>,
}

impl Toasts {
    pub(crate) fn push(&mut self, message: String) {
        if self.messages().all(|waiting| waiting != message) {
            let reading_time = Duration::from_millis(1500 + 50 * message.len().min(200) as u64);
            self.queue.push_back((message, reading_time));
        }
    }

    pub(crate) fn messages(&self) -> impl Iterator<Item = &str> {
        self.queue.iter().map(|(message, _)| message.as_str())
    }

    /// Lets time pass, and tells whether a message went away.
    pub(crate) fn advance(&mut self, time: Duration) -> bool {
        if let Some((_, left)) = self.queue.front_mut() {
            *left = left.saturating_sub(time);
        }
        self.queue
            .pop_front_if(|(_, left)| left.is_zero())
            .is_some()
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let Some(message) = self.messages().next() else {
            return;
        };
        let style = Style::new(14.0, canvas.palette.background);
        let lines = canvas.wrap(message, 660.0, style);
        let widths = lines.iter().map(|line| canvas.text_width(line, style));
        let width = widths.fold(0.0, f32::max).min(660.0) + 36.0;
        let height = lines.len() as f32 * 20.0 + 20.0;
        // Clear of the toolbar.
        let strip = canvas.bounds().inset(52.0).cut_bottom(height);
        let bubble = strip.centred(width, height);
        canvas.fill(bubble, 12.0, canvas.palette.text);
        canvas.paragraph(message, bubble.inset(10.0), style);
    }
}
