//! 练习: a suggestion from the player's last games, and the path of puzzles.

use messages::Review;

use super::puzzle::Handover;
use crate::{
    crew::{Crew, Found},
    homework::{self, Recent},
    progress::Progress,
    puzzles::{Group, Puzzle},
    screen::{Arrival, Cx, Event, Screen},
    suggestion::{SET, Suggestion},
};

#[derive(Default)]
pub struct Path {
    /// `None` until it has been read.
    pub progress: Option<Progress>,
    /// `None` while the last games are being reviewed.
    pub suggestion: Option<Suggestion>,
    pub recent: Vec<Recent>,
    /// The group whose puzzles are listed.
    pub unfolded: Option<Group>,
    /// With the id of its game.
    review: Option<(String, Review)>,
    crew: Crew,
}

#[derive(Clone)]
pub enum Msg {
    TakeSuggestion,
    TakeDue,
    Fold(Group),
    Read(Progress, Vec<Recent>),
    Found(Found),
}

impl From<Found> for Msg {
    fn from(found: Found) -> Self {
        Self::Found(found)
    }
}

impl Screen for Path {
    type Msg = Msg;

    fn open(_: Arrival, cx: &mut Cx<Msg>) -> Option<Self> {
        read(cx);
        Some(Self::default())
    }

    fn update(&mut self, message: Msg, cx: &mut Cx<Msg>) {
        match message {
            Msg::TakeSuggestion => self.begin(self.suggestion.iter().flat_map(|it| &it.set), cx),
            Msg::TakeDue => {
                let now = cx.now.unix;
                self.begin(self.progress.iter().flat_map(|it| it.due(now)).take(SET), cx);
            }
            Msg::Fold(group) => self.unfolded = Some(group).filter(|&it| self.unfolded != Some(it)),
            Msg::Read(progress, mut recent) => {
                // The store may not yet have, or may have refused, what was found here.
                for game in recent.iter_mut().filter(|game| game.themes.is_none()) {
                    let known = self.recent.iter().find(|it| it.saved.id == game.saved.id);
                    game.themes = known.and_then(|it| it.themes.clone());
                }
                (self.progress, self.recent) = (Some(progress), recent);
                self.go_on(cx);
            }
            Msg::Found(found) => {
                let Some((id, review)) = &mut self.review else { return };
                if self.crew.collect(found, review, cx) {
                    if let Some(game) = self.recent.iter_mut().find(|game| game.saved.id == *id) {
                        let usual = cx.usual_level();
                        game.themes =
                            Some(homework::keep(review, &game.saved, usual, &mut cx.saves));
                    }
                    self.review = None;
                    self.go_on(cx);
                }
            }
        }
    }

    fn notice(&mut self, event: Event, cx: &mut Cx<Msg>) {
        match (event, &self.review) {
            (Event::Stored { .. }, _) => read(cx),
            (Event::Attention, Some((_, review))) => self.crew.assign(review, cx),
            (Event::Left, _) => self.crew.disband(cx),
            _ => {}
        }
    }
}

fn read(cx: &mut Cx<Msg>) {
    cx.read_store(async |draft| Msg::Read(Progress::read(draft).await, Recent::read(draft).await));
}

impl Path {
    /// Reviews the next game that needs it, or else makes the suggestion.
    fn go_on(&mut self, cx: &mut Cx<Msg>) {
        self.suggestion = self.progress.as_ref().and_then(|it| Suggestion::of(&self.recent, it));
        let next = self.recent.iter().find(|game| game.themes.is_none());
        if let Some(Recent { saved, .. }) = next.filter(|_| self.review.is_none()) {
            let review = Review::new(saved.game.clone(), None);
            self.crew = Crew::gather(&review, cx);
            self.review = Some((saved.id.clone(), review));
        }
    }

    fn begin<'a>(&self, set: impl Iterator<Item = &'a Puzzle>, cx: &mut Cx<Msg>) {
        let Some(progress) = self.progress.clone() else { return };
        let handover = Handover { progress, set: set.cloned().collect() };
        if let Some(route) = handover.route_to(1) {
            cx.go(route, Some(Box::new(handover)));
        }
    }
}
