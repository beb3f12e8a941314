//! The workers that a review's jobs are shared between.

use messages::{Answer, Job, Review};

use crate::{
    effect::{Effect, Thread},
    screen::Cx,
    screens::review::Msg,
};

struct Member {
    thread: Thread,
    message: fn(Answer) -> Msg,
    job: Option<Job>,
}

/// Empty while the review is finished or out of sight.
#[derive(Default)]
pub(crate) struct Crew(Vec<Member>);

impl Crew {
    pub fn gather(review: &Review, cx: &mut Cx<Msg>) -> Self {
        let member = |thread, message| Member { thread, message, job: None };
        let mut crew = Self::default();
        if !review.is_finished() {
            crew.0.push(member(Thread::Computer, |it| Msg::Found(Thread::Computer, it)));
            if cx.device.cores > 1 {
                crew.0.push(member(Thread::Partner, |it| Msg::Found(Thread::Partner, it)));
            }
            crew.assign(review, cx);
        }
        crew
    }

    /// Adds what a worker has found to the review.
    pub fn collect(&mut self, thread: Thread, answer: Answer, review: &mut Review) {
        let member = self.0.iter_mut().find(|member| member.thread == thread);
        if let Some(job) = member.and_then(|member| member.job.take()) {
            review.add(job, if let Answer::Finding(it) = answer { Some(it) } else { None });
        }
    }

    /// Gives a job to each worker that has none.
    pub fn assign(&mut self, review: &Review, cx: &mut Cx<Msg>) {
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
            let taken: Vec<_> = self.0.iter().filter_map(|member| member.job.as_ref()).collect();
            if self.0[index].job.is_none()
                && let Some(job) = review.next_job(&taken)
            {
                let member = &mut self.0[index];
                cx.hand_out(member.thread, member.job.insert(job), member.message);
            }
        }
    }

    /// Leaves the computer as a game needs it: free, and with a spare.
    pub fn disband(&mut self, cx: &mut Cx<Msg>) {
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
