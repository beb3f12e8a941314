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
    /// The first reading that has what the review found.
    ReadBack(Progress, Vec<Recent>),
}

impl From<Found> for Msg {
    fn from(found: Found) -> Self {
        Self::Found(found)
    }
}

impl Screen for Path {
    type Msg = Msg;

    fn open(_: Arrival, cx: &mut Cx<Msg>) -> Option<Self> {
        read(cx, Msg::Read);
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
            Msg::Read(progress, recent) => {
                (self.progress, self.recent) = (Some(progress), recent);
                self.go_on(cx);
            }
            Msg::Found(found) => {
                let Some((id, review)) = &mut self.review else { return };
                if self.crew.collect(found, review, cx) {
                    if let Some(game) = self.recent.iter().find(|game| game.saved.id == *id) {
                        homework::keep(review, &game.saved, cx.usual_level(), &mut cx.saves);
                    }
                    // A set needs the game's exercises as well as its themes, so both are read back.
                    read(cx, Msg::ReadBack);
                }
            }
            Msg::ReadBack(progress, recent) => {
                self.review = None;
                self.update(Msg::Read(progress, recent), cx);
            }
        }
    }

    fn notice(&mut self, event: Event, cx: &mut Cx<Msg>) {
        match (event, &self.review) {
            (Event::Stored { .. }, _) => read(cx, Msg::Read),
            (Event::Attention, Some((_, review))) => self.crew.assign(review, cx),
            (Event::Left, _) => self.crew.disband(cx),
            _ => {}
        }
    }
}

fn read(cx: &mut Cx<Msg>, message: fn(Progress, Vec<Recent>) -> Msg) {
    cx.read_store(async move |draft| {
        message(Progress::read(draft).await, Recent::read(draft).await)
    });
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
