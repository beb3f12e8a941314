//! The workers that a review's questions are shared between.

use messages::{Answer, Question, Review};

use crate::{
    effect::{Effect, Thread},
    screen::Cx,
};

/// A screen with a crew has a message that carries these.
#[derive(Clone)]
pub struct Found(Thread, Answer);

struct Member {
    thread: Thread,
    question: Option<Question>,
}

/// Empty while the review is finished or out of sight.
#[derive(Default)]
pub(crate) struct Crew(Vec<Member>);

impl Crew {
    pub fn gather<M: From<Found> + 'static>(review: &Review, cx: &mut Cx<M>) -> Self {
        let threads = [Thread::Computer, Thread::Partner].into_iter();
        let count = if review.is_finished() { 0 } else { 1 + usize::from(cx.device.cores > 1) };
        let mut crew =
            Self(threads.take(count).map(|thread| Member { thread, question: None }).collect());
        crew.assign(review, cx);
        crew
    }

    /// Adds what a worker has found to the review, and gives out more. Whether that finished it.
    pub fn collect<M: From<Found> + 'static>(
        &mut self,
        Found(thread, answer): Found,
        review: &mut Review,
        cx: &mut Cx<M>,
    ) -> bool {
        let member = self.0.iter_mut().find(|member| member.thread == thread);
        let Some(question) = member.and_then(|member| member.question.take()) else { return false };
        review.add(question, answer);
        self.assign(review, cx);
        review.is_finished()
    }

    /// Gives a question to each worker that has none.
    pub fn assign<M: From<Found> + 'static>(&mut self, review: &Review, cx: &mut Cx<M>) {
        if review.is_finished() {
            return self.disband(cx);
        }
        // One worker can do it all, so the player need not hear that the second has failed.
        if cx.partner.trouble().is_some() {
            let (partner, effects) = cx.worker(Thread::Partner);
            partner.abandon(effects);
            self.0.retain(|member| member.thread != Thread::Partner);
        }
        for index in 0..self.0.len() {
            let taken: Vec<_> = self.0.iter().filter_map(|it| it.question.as_ref()).collect();
            if self.0[index].question.is_none()
                && let Some(question) = review.next_question(&taken)
            {
                let member = &mut self.0[index];
                let message: fn(Answer) -> M = match member.thread {
                    Thread::Partner => |it| Found(Thread::Partner, it).into(),
                    _ => |it| Found(Thread::Computer, it).into(),
                };
                cx.hand_out(member.thread, member.question.insert(question), message);
            }
        }
    }

    /// Leaves the computer as a game needs it: free, and with a spare.
    pub fn disband<M: 'static>(&mut self, cx: &mut Cx<M>) {
        if self.0.is_empty() {
            return;
        }
        for Member { thread, .. } in self.0.drain(..) {
            let (worker, effects) = cx.worker(thread);
            if thread == Thread::Partner {
                worker.release(effects)
            } else {
                worker.abandon(effects)
            }
        }
        cx.perform(Effect::StandBy(Thread::Computer));
    }
}
