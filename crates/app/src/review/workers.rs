//! The workers that a review's questions are shared between.

use protocol::{Answer, Question};
use review::{Review, ReviewJob};

use crate::runtime::{Cx, Effect, Thread};

/// A screen that runs a review has a message that carries these.
#[derive(Clone)]
pub struct WorkerAnswer(Thread, Answer);

struct Assignment {
    thread: Thread,
    job: Option<ReviewJob>,
}

/// Empty while the review is finished or out of sight.
#[derive(Default)]
pub(crate) struct ReviewWorkers(Vec<Assignment>);

impl ReviewWorkers {
    pub fn start<M: From<WorkerAnswer> + 'static>(review: &Review, cx: &mut Cx<M>) -> Self {
        let threads = [Thread::Computer, Thread::SecondComputer].into_iter();
        let count = if review.is_finished() { 0 } else { 1 + usize::from(cx.browser.cores > 1) };
        let mut workers =
            Self(threads.take(count).map(|thread| Assignment { thread, job: None }).collect());
        workers.assign(review, cx);
        workers
    }

    /// Adds what a worker has found to the review, and gives out more. Whether that finished it.
    pub fn collect<M: From<WorkerAnswer> + 'static>(
        &mut self,
        WorkerAnswer(thread, answer): WorkerAnswer,
        review: &mut Review,
        cx: &mut Cx<M>,
    ) -> bool {
        let assignment = self.0.iter_mut().find(|assignment| assignment.thread == thread);
        let Some(job) = assignment.and_then(|assignment| assignment.job.take()) else {
            return false;
        };
        if let Answer::Review(result) = answer {
            review.add(job, result);
        }
        self.assign(review, cx);
        review.is_finished()
    }

    /// Gives a job to each worker that has none.
    pub fn assign<M: From<WorkerAnswer> + 'static>(&mut self, review: &Review, cx: &mut Cx<M>) {
        if review.is_finished() {
            return self.stop(cx);
        }
        // One worker can do it all, so the player need not hear that the second has failed.
        if cx.second_computer.worker_error().is_some() {
            let (second_computer, effects) = cx.worker(Thread::SecondComputer);
            second_computer.abandon(effects);
            self.0.retain(|assignment| assignment.thread != Thread::SecondComputer);
        }
        for index in 0..self.0.len() {
            let taken: Vec<_> = self.0.iter().filter_map(|it| it.job.as_ref()).collect();
            if self.0[index].job.is_none()
                && let Some(job) = review.next_job(&taken)
            {
                let assignment = &mut self.0[index];
                let message: fn(Answer) -> M = match assignment.thread {
                    Thread::SecondComputer => |it| WorkerAnswer(Thread::SecondComputer, it).into(),
                    _ => |it| WorkerAnswer(Thread::Computer, it).into(),
                };
                cx.ask_worker(
                    assignment.thread,
                    &Question::Review(assignment.job.insert(job).clone()),
                    message,
                );
            }
        }
    }

    /// Leaves the computer as a game needs it: free, and with a spare.
    pub fn stop<M: 'static>(&mut self, cx: &mut Cx<M>) {
        if self.0.is_empty() {
            return;
        }
        for Assignment { thread, .. } in self.0.drain(..) {
            if thread == Thread::SecondComputer {
                let (worker, effects) = cx.worker(thread);
                worker.release(effects)
            } else {
                cx.abandon_question()
            }
        }
        cx.perform(Effect::StartSpare(Thread::Computer));
    }
}
