//! Counts the steps of a search, and pauses it at regular intervals.
//!
//! Every long search is an `async fn`, so that the compiler writes its state machine. Nothing waits
//! for anything: a search yields after each [`SLICE`], and goes on when it is polled again.

use core::pin::{Pin, pin};
use core::task::{Context, Poll, Waker};

use parlour_game::{Effort, OutOfEffort};

/// The steps from one pause to the next: about a tenth of a millisecond.
pub(crate) const SLICE: u32 = 1 << 14;

pub(crate) struct Meter {
    pub effort: Effort,
    since_pause: usize,
}

impl Meter {
    pub fn new(effort: u32) -> Self {
        Self {
            effort: Effort(effort),
            since_pause: 0,
        }
    }

    /// Counts steps that the effort must cover.
    #[inline]
    pub async fn spend(&mut self, steps: usize) -> Result<(), OutOfEffort> {
        self.effort.spend(steps)?;
        self.pace(steps).await;
        Ok(())
    }

    /// Counts steps that are bounded by themselves, and that no effort may cut short.
    #[inline]
    pub fn pace(&mut self, steps: usize) -> impl Future<Output = ()> {
        self.since_pause += steps;
        core::future::poll_fn(|_| match self.since_pause.checked_sub(SLICE as usize) {
            Some(rest) => {
                self.since_pause = rest;
                Poll::Pending
            }
            None => Poll::Ready(()),
        })
    }
}

/// Runs a search up to its next pause.
#[inline]
pub(crate) fn resume<F: Future + ?Sized>(search: Pin<&mut F>) -> Poll<F::Output> {
    search.poll(&mut Context::from_waker(Waker::noop()))
}

/// Runs a search to its end.
#[inline]
pub(crate) fn finish<T>(search: impl Future<Output = T>) -> T {
    let mut search = pin!(search);
    loop {
        if let Poll::Ready(result) = resume(search.as_mut()) {
            return result;
        }
    }
}
