//! Parallel work keeps its order, and holds little at a time.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::sync::Barrier;
use std::thread;
use std::time::Duration;

use anyhow::{bail, ensure};
use parlour_cli::Jobs;

fn jobs(threads: usize) -> Jobs {
    NonZeroUsize::new(threads).unwrap().into()
}

#[test]
fn results_keep_their_order_when_some_items_are_slow() {
    let work = |item: u32| {
        if item.is_multiple_of(9_000) {
            thread::sleep(Duration::from_millis(5));
        }
        Ok(item)
    };
    for threads in [1, 2, 7] {
        let results = jobs(threads).fold(0..50_000, work, Vec::new(), Vec::push);
        assert!(results.unwrap().into_iter().eq(0..50_000));
    }
}

#[test]
fn slow_items_run_side_by_side() {
    let all_four = Barrier::new(4);
    let work = |_| Ok(u32::from(all_four.wait().is_leader()));
    let leaders = jobs(4).fold(0..4, work, 0, |sum, one| *sum += one);
    assert_eq!(leaders.unwrap(), 1);
}

#[test]
fn the_first_error_comes_after_every_earlier_result() {
    for threads in [1, 2, 7] {
        let mut taken = 0;
        let work = |item: u64| match item {
            ..12_345 => Ok(()),
            _ => bail!("item {item}"),
        };
        let outcome = jobs(threads).for_each(0.., work, |()| {
            taken += 1;
            Ok(())
        });
        assert_eq!(outcome.unwrap_err().to_string(), "item 12345");
        assert_eq!(taken, 12_345);
    }
}

#[test]
fn endless_inputs_are_read_only_a_little_ahead() {
    let read = Cell::new(0);
    let inputs = (0_u64..).inspect(|&item| read.set(item));
    let outcome = jobs(2).for_each(inputs, Ok, |item| {
        assert!(read.get() - item < 300_000);
        ensure!(item < 2_000_000, "enough");
        Ok(())
    });
    assert_eq!(outcome.unwrap_err().to_string(), "enough");
}

#[test]
fn no_inputs_leave_the_summary_as_it_was() {
    let summary = jobs(2).fold(0..0, Ok, 5, |sum, item| *sum += item);
    assert_eq!(summary.unwrap(), 5);
}
