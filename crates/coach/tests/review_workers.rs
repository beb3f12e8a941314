//! A review gives the same result however its jobs are divided among workers.

use coach::Coach;
use review::{Review, ReviewJob, ReviewJobResult};
use rules::{Game, Rule};

/// Games that are lost, are unfinished, have missed wins, end on a foul, have a row of six, and
/// start from set-up stones.
const GAMES: [(Rule, &str, Option<&str>); 6] = [
    (Rule::Freestyle, "d4e5e4d5f4l12g4h4c4", None),
    (Rule::Freestyle, "h8i9j7i7i8g8j9k10j8j6h10g11k8l8", None),
    (Rule::Freestyle, "h8a1i8b2j8c3o15d4o13l12o11e5", None),
    (Rule::Renju, "f8f9g8g7h6i9h7e7", Some("h8")),
    (Rule::Standard, "a1h8b1i8c1j8e1g9f1k8d1l8", None),
    (Rule::Freestyle, "setup.d4e4f4.e5d5.w.l12g4h4c4", None),
];

/// Does each job once, however many reviews ask for it.
#[derive(Default)]
struct JobCache {
    coach: Coach,
    done: Vec<(ReviewJob, ReviewJobResult)>,
}

impl JobCache {
    fn find(&mut self, job: &ReviewJob) -> ReviewJobResult {
        if let Some((_, result)) = self.done.iter().find(|(done, _)| done == job) {
            return result.clone();
        }
        self.done.push_mut((job.clone(), self.coach.do_review_job(job))).1.clone()
    }

    /// `pick` chooses which busy worker finishes next. Also returns the jobs in the order they were
    /// handed out.
    fn share(
        &mut self,
        mut review: Review,
        workers: usize,
        mut pick: impl FnMut(usize) -> usize,
    ) -> (Review, Vec<ReviewJob>) {
        let (mut busy, mut given) = (Vec::new(), Vec::new());
        while !review.is_finished() {
            while busy.len() < workers
                && let Some(job) = review.next_job(&busy.iter().collect::<Vec<_>>())
            {
                assert!(!given.contains(&job), "{job:?} is handed out twice");
                given.push(job.clone());
                busy.push(job);
            }
            let job = busy.remove(pick(busy.len()));
            let result = self.find(&job);
            review.add(job, result);
        }
        (review, given)
    }
}

#[test]
fn any_number_of_workers_ending_in_any_order_give_the_review_of_one() {
    for (rule, moves, foul) in GAMES {
        let (game, foul) = (Game::read(rule, moves).unwrap(), foul.map(|it| it.parse().unwrap()));
        let (whole, start) = (Coach::default().review(game.clone(), foul), Review::new(game, foul));
        assert_eq!(whole.judged(), whole.moves().len());
        let (mut jobs, mut rng) = (JobCache::default(), fastrand::Rng::with_seed(1));
        // Start with the most workers, so that the jobs run in another order than they did for
        // `whole`.
        for workers in [8, 3, 2, 1] {
            assert_eq!(jobs.share(start.clone(), workers, |_| 0).0, whole, "{moves}");
            assert_eq!(jobs.share(start.clone(), workers, |busy| busy - 1).0, whole, "{moves}");
            let shuffled = jobs.share(start.clone(), workers, |busy| rng.usize(..busy));
            assert_eq!(shuffled.0, whole, "{moves}");
        }
    }
}

#[test]
fn one_worker_does_not_search_the_moves_of_a_proven_win() {
    let game = Game::read(Rule::Freestyle, GAMES[0].1).unwrap();
    let (_, given) = JobCache::default().share(Review::new(game, None), 1, |_| 0);
    let numbers = given.iter().filter_map(|question| match question {
        ReviewJob::Search(job) if job.without.is_some() => Some(job.game.moves().len() + 1),
        _ => None,
    });
    let late: Vec<_> = numbers.filter(|&number| number >= 6).collect();
    assert_eq!(late, [8, 6]);
}
