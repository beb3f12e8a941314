//! A match, step by step: whose step it is, doing it, and taking it back.

use rules::{Color, OpeningAction, OpeningPhase};

use super::game::Match;

impl Match {
    pub fn phase(&self) -> OpeningPhase {
        self.opening_state.phase(&self.game)
    }

    /// The colour of the seat whose step it is; `None` while stones are dealt.
    pub fn actor(&self) -> Option<Color> {
        (self.phase() != OpeningPhase::Deal).then(|| self.opening_state.actor(&self.game))
    }

    pub(crate) fn is_humans_step(&self) -> bool {
        self.actor().is_some_and(|color| self.is_human(color))
    }

    /// False if the step does not allow it.
    pub(crate) fn act(&mut self, act: OpeningAction) -> bool {
        self.opening_state.act(&mut self.game, act).map(|swaps| self.swap_if(swaps)).is_some()
    }

    /// As it was before the last step of a person; `None` if there was none.
    pub(crate) fn undone(&self) -> Option<Self> {
        let mut earlier = self.clone();
        loop {
            (earlier.game.moves().len() > self.given.unwrap_or(0)).then_some(())?;
            let swaps = earlier.opening_state.take_back(&mut earlier.game)?;
            earlier.swap_if(swaps);
            if earlier.is_humans_step() {
                return Some(earlier);
            }
        }
    }

    fn swap_if(&mut self, swaps: bool) {
        self.seats.iter_mut().filter(|_| swaps).for_each(|seat| seat.color = !seat.color);
    }
}
