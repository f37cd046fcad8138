use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that ends sooner than this shows no bar.
const DELAY: Duration = Duration::from_millis(400);

/// A bar on standard error, if that is a terminal. It is wiped when dropped.
pub struct Progress {
    bar: ProgressBar,
    hidden_until: Option<Instant>,
}

impl Progress {
    pub fn new(total: Option<u64>) -> Self {
        let template = match total {
            Some(_) => "{spinner} {wide_bar} {human_pos}/{human_len}, {eta} left",
            None => "{spinner} {human_pos} done in {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("both templates are valid");
        Self {
            bar: ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
                .with_style(style),
            hidden_until: Some(Instant::now() + DELAY),
        }
    }

    /// Counts finished items. With none, it only keeps the bar moving.
    pub fn advance(&mut self, items: usize) {
        if self
            .hidden_until
            .take_if(|due| *due <= Instant::now())
            .is_some()
        {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(items as u64);
    }

    /// Takes the bar off the screen while `print` writes to the same terminal.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
