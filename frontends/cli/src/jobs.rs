//! Parallel work whose results arrive in the order of its inputs, in constant memory.
//!
//! The calling thread cuts the inputs into batches, keeps a fixed number of them under way on a
//! rayon pool, and takes them back oldest first. Batches are sized to last about a millisecond,
//! which hides the cost of handing over the quickest items and still sends slow ones out singly.
//! Batch sizes follow the clock, but nothing that a caller receives depends on them.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use crate::progress::Progress;

/// Long beside the cost of handing a batch over, and too short for a reader of the output to notice.
const BATCH_TIME: Duration = Duration::from_millis(1);
/// Bounds the results that wait in memory, however quick the items are.
const MAX_BATCH_ITEMS: usize = 4096;
/// How far the other threads can run ahead while one is held up by a slow item.
const BATCHES_PER_THREAD: usize = 32;
/// More threads than this only cost memory, so a larger `--jobs` is served with this many.
const MAX_THREADS: usize = 1024;
/// How often the bar is drawn again while a slow item holds everything up.
const PROGRESS_TICK: Duration = Duration::from_millis(100);

/// The flag `--jobs`, and the parallel work that it limits.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct Jobs {
    /// How many threads to use; the output is the same for any number [default: all cores]
    #[arg(short, long, value_name = "J", global = true, display_order = 100)]
    jobs: Option<NonZeroUsize>,
}

/// What a batch of inputs gave, up to the first that failed.
struct Batch<B> {
    results: B,
    items: usize,
    took: Duration,
    outcome: Result<()>,
}

impl Jobs {
    /// Runs `work` on the inputs in parallel, and gives `take` the results in the inputs' order.
    ///
    /// # Errors
    /// The first error in that order, once every earlier result has been taken.
    pub fn for_each<I: Send, T: Send>(
        self,
        inputs: impl IntoIterator<Item = I>,
        work: impl Fn(I) -> Result<T> + Sync,
        mut take: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        self.in_batches(
            inputs,
            |input, results: &mut Vec<T>| work(input).map(|result| results.push(result)),
            |results, _| results.into_iter().try_for_each(&mut take),
        )
    }

    /// Runs `work` on the inputs in parallel, and adds the results to `summary` in the inputs'
    /// order, so that even a sum of floats is the same on any number of threads.
    ///
    /// # Errors
    /// The first error in that order.
    pub fn fold<I: Send, T: Send, S>(
        self,
        inputs: impl IntoIterator<Item = I>,
        work: impl Fn(I) -> Result<T> + Sync,
        mut summary: S,
        mut add: impl FnMut(&mut S, T),
    ) -> Result<S> {
        self.for_each(inputs, work, |result| {
            add(&mut summary, result);
            Ok(())
        })?;
        Ok(summary)
    }

    /// `work` adds one input's result to its batch's `B`, and `take` receives each `B` in order.
    pub(crate) fn in_batches<I: Send, B: Default + Send>(
        self,
        inputs: impl IntoIterator<Item = I>,
        work: impl Fn(I, &mut B) -> Result<()> + Sync,
        take: impl FnMut(B, &Progress) -> Result<()>,
    ) -> Result<()> {
        let inputs = inputs.into_iter();
        let threads = self.threads(inputs.size_hint().1);
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .with_context(|| format!("cannot start {threads} threads"))?;
        let (work, abandoned) = (&work, &AtomicBool::new(false));
        pool.in_place_scope_fifo(|scope| {
            let start = |items: Vec<I>| {
                let (sender, receiver) = mpsc::sync_channel(1);
                scope.spawn_fifo(move |_| {
                    // Sending fails only when the results are no longer wanted.
                    let _ = sender.send(run_batch(items, work, abandoned));
                });
                receiver
            };
            let outcome = dispatch(inputs, threads * BATCHES_PER_THREAD, start, take);
            abandoned.store(true, Ordering::Relaxed);
            outcome
        })
    }

    fn threads(self, most_inputs: Option<usize>) -> usize {
        self.jobs
            .or_else(|| thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get)
            .min(most_inputs.unwrap_or(usize::MAX))
            .clamp(1, MAX_THREADS)
    }
}

impl From<NonZeroUsize> for Jobs {
    fn from(jobs: NonZeroUsize) -> Self {
        Self { jobs: Some(jobs) }
    }
}

/// Keeps up to `window` batches under way until the inputs run out or something fails.
fn dispatch<I, B>(
    inputs: impl Iterator<Item = I>,
    window: usize,
    start: impl Fn(Vec<I>) -> Receiver<Batch<B>>,
    mut take: impl FnMut(B, &Progress) -> Result<()>,
) -> Result<()> {
    let mut progress = Progress::new(inputs.size_hint().1.map(|total| total as u64));
    let mut inputs = inputs.fuse();
    let mut under_way = VecDeque::new();
    let mut size = 1;
    loop {
        while under_way.len() < window {
            let items: Vec<I> = inputs.by_ref().take(size).collect();
            if items.is_empty() {
                break;
            }
            under_way.push_back(start(items));
        }
        let Some(oldest) = under_way.pop_front() else {
            return Ok(());
        };
        let batch = wait_for(&oldest, &mut progress)?;
        size = batch.next_size();
        take(batch.results, &progress)?;
        batch.outcome?;
        progress.advance(batch.items);
    }
}

fn wait_for<B>(batch: &Receiver<B>, progress: &mut Progress) -> Result<B> {
    loop {
        match batch.recv_timeout(PROGRESS_TICK) {
            Ok(batch) => return Ok(batch),
            Err(RecvTimeoutError::Timeout) => progress.advance(0),
            Err(RecvTimeoutError::Disconnected) => bail!("a worker thread panicked"),
        }
    }
}

fn run_batch<I, B: Default>(
    inputs: Vec<I>,
    work: impl Fn(I, &mut B) -> Result<()>,
    abandoned: &AtomicBool,
) -> Batch<B> {
    let (started, items) = (Instant::now(), inputs.len());
    let mut results = B::default();
    let outcome = inputs
        .into_iter()
        .take_while(|_| !abandoned.load(Ordering::Relaxed))
        .try_for_each(|input| work(input, &mut results));
    Batch {
        results,
        items,
        took: started.elapsed(),
        outcome,
    }
}

impl<B> Batch<B> {
    /// Grows by doubling at most, since a few quick items say little about the next thousand.
    fn next_size(&self) -> usize {
        let growth = BATCH_TIME.div_duration_f64(self.took).min(2.0);
        ((self.items as f64 * growth) as usize).clamp(1, MAX_BATCH_ITEMS)
    }
}
