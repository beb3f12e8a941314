//! Numbered jobs on several threads, with a progress bar.

use std::{
    ops::ControlFlow,
    sync::{
        atomic::{AtomicU64, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rules::Rule;

/// Each thread makes a worker with `start` and gives it job numbers. `collect` gets the results as
/// they come, and may end the run early.
pub fn run<T: Send, W: FnMut(u64) -> Result<T>>(
    count: u64,
    threads: usize,
    start: impl Fn() -> W + Sync,
    mut collect: impl FnMut(T, &ProgressBar) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {eta} {msg}")?;
    let bar = ProgressBar::new(count).with_style(style);
    let next = AtomicU64::new(0);
    let outcome = thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for _ in 0..threads {
            let (sender, next, start) = (sender.clone(), &next, &start);
            scope.spawn(move || {
                let mut work = start();
                let mut jobs = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                    .take_while(|&job| job < count);
                jobs.try_for_each(|job| sender.send(work(job))).ok();
            });
        }
        drop(sender);
        for result in results {
            bar.inc(1);
            if collect(result?, &bar)?.is_break() {
                break;
            }
        }
        Ok(())
    });
    bar.finish_and_clear();
    outcome
}

/// The rule of a job, when jobs cycle through the rules.
pub fn rule_of(job: u64) -> Rule {
    Rule::ALL[job as usize % Rule::ALL.len()]
}
