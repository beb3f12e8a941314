//! The computer's opinion of a position, in 摆棋 and in a review's 试下.

use protocol::{Answer, Question};
use review::{Effort, EvaluatedLine, ReviewJob, ReviewJobResult, SearchRequest};
use rules::{Game, IllegalMove, Line, Point, Setup, Step};

use crate::{
    input::Input,
    runtime::{Cx, Notice, ScreenEvent, Timer},
    settings::{CandidateCount, Setting},
};

/// How many points the player can ask about at once. A further one replaces the first.
const MOST_PICKED: usize = 10;
/// A position must stand for this long, so that stepping through moves starts no search at each.
const SETTLING_MS: u32 = 120;
/// Nodes and milliseconds until it rests: at first, and when it is asked to think on.
const BUDGETS: [(u64, u32); 2] = [(5_000_000, 10_000), (15_000_000, 30_000)];

pub struct LiveAnalysis {
    pub is_on: bool,
    /// `None` if there is nothing to analyse.
    game: Option<Game>,
    pub count: CandidateCount,
    /// While this is set, a tap asks for the verdict on a point instead of playing it.
    pub is_picking: bool,
    pub picked: Vec<Point>,
    lines: Vec<EvaluatedLine>,
    /// Those that the lines rest on.
    nodes: u64,
    /// How many of the budgets are spent, and how many are granted.
    spent: usize,
    granted: usize,
    pub probe: Option<Probe>,
    pub shown: Option<ShownLine>,
    is_in_view: bool,
    is_asking: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProbeKind {
    /// What the opponent would do if it could move again.
    Threat,
    Vcf,
}

pub struct Probe {
    pub ask: ProbeKind,
    pub is_answered: bool,
    pub finding: Option<EvaluatedLine>,
}

/// A line on the board. It stays as it is while the search goes on.
pub struct ShownLine {
    pub finding: EvaluatedLine,
    /// The position that it starts from: for a threat, with the other side to move.
    pub start: Game,
    /// The best moves as they stood, so that the list does not change under it.
    among: Vec<EvaluatedLine>,
    /// At least 1.
    pub stepped: usize,
}

/// A screen with live analysis has a message that carries these.
#[derive(Clone)]
pub enum AnalysisMsg {
    Switch(bool),
    Count(CandidateCount),
    Pick(bool),
    ThinkOn,
    Ask(ProbeKind),
    /// The line with this index.
    Show(usize),
    Begin,
    Rest,
    Answer(Answer),
}

impl ShownLine {
    /// The position on the board, whose moves are those of the line.
    pub fn game(&self) -> Game {
        let played = &self.finding.line[..self.stepped];
        let line = Line::new(&Setup::of(self.start.board(), self.start.turn()), played);
        line.game(self.start.rule()).unwrap_or_else(|_| self.start.clone())
    }
}

impl LiveAnalysis {
    pub(crate) fn new<M: 'static>(cx: &Cx<M>) -> Self {
        Self {
            is_on: cx.settings.analysis,
            game: None,
            count: cx.settings.candidates,
            is_picking: false,
            picked: Vec::new(),
            lines: Vec::new(),
            nodes: 0,
            spent: 0,
            granted: 1,
            probe: None,
            shown: None,
            is_in_view: cx.is_in_view,
            is_asking: false,
        }
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// Best first.
    pub fn lines(&self) -> &[EvaluatedLine] {
        self.shown.as_ref().map_or(&self.lines, |shown| &shown.among)
    }

    pub fn is_thinking(&self) -> bool {
        self.is_on && self.game.is_some() && self.spent < self.granted
    }

    pub fn can_think_on(&self) -> bool {
        let is_open = self.lines.iter().any(|line| line.evaluation.winner.is_none());
        self.is_on && self.spent == self.granted && self.spent < BUDGETS.len() && is_open
    }

    /// The stepped part of the line on the board, unless that is a threat and so out of turn.
    pub fn stepped(&self) -> Option<Vec<Step>> {
        let shown = self.shown.as_ref().filter(|it| Some(&it.start) == self.game.as_ref())?;
        Some(shown.finding.line[..shown.stepped].iter().copied().map(Step::Stone).collect())
    }

    pub(crate) fn look_at<M: From<AnalysisMsg> + 'static>(
        &mut self,
        game: Option<Game>,
        cx: &mut Cx<M>,
    ) {
        let game = game.filter(|game| game.outcome().is_none());
        if game != self.game {
            *self = Self { game, is_asking: self.is_asking, ..Self::new(cx) };
            self.plan(cx);
        }
    }

    pub(crate) fn take<M: From<AnalysisMsg> + 'static>(
        &mut self,
        message: AnalysisMsg,
        cx: &mut Cx<M>,
    ) {
        match message {
            AnalysisMsg::Switch(is_on) => {
                cx.choose(Setting::Analysis(is_on));
                (self.is_on, self.shown, self.probe) = (is_on, None, None);
                self.is_picking &= is_on;
            }
            AnalysisMsg::Count(count) => {
                cx.choose(Setting::Candidates(count));
                self.count = count;
                self.start_over();
            }
            AnalysisMsg::Pick(is_picking) => {
                self.is_picking = is_picking && self.is_on;
                return;
            }
            AnalysisMsg::ThinkOn if self.can_think_on() => self.granted += 1,
            AnalysisMsg::Ask(ask) => {
                self.probe = Some(Probe { ask, is_answered: false, finding: None });
                self.shown = None;
            }
            AnalysisMsg::Show(index) => return self.show(index),
            AnalysisMsg::Begin => return self.begin(cx),
            // A failure stays on screen until it is retried.
            AnalysisMsg::Rest if cx.computer.worker_error().is_none() => {
                self.spent = self.granted;
            }
            AnalysisMsg::Answer(answer) if self.is_asking => {
                self.is_asking = cx.is_waiting_for_answer();
                self.receive(answer);
                if self.is_asking {
                    return;
                }
            }
            _ => return,
        }
        self.plan(cx);
    }

    /// Whether the event was used up, by a line that is on the board.
    pub(crate) fn on_event<M: From<AnalysisMsg> + 'static>(
        &mut self,
        event: ScreenEvent,
        cx: &mut Cx<M>,
    ) -> bool {
        let ScreenEvent::Input(input) = event else {
            let is_in_view = cx.is_in_view && event != ScreenEvent::Left;
            if std::mem::replace(&mut self.is_in_view, is_in_view) != is_in_view {
                self.plan(cx);
            }
            return false;
        };
        match input {
            Input::Tap(point) if self.is_picking => {
                self.pick(point, cx);
                return true;
            }
            Input::Cancel if self.is_picking && self.shown.is_none() => self.is_picking = false,
            _ => {}
        }
        let is_out_of_turn = self.stepped().is_none();
        let Some(shown) = &mut self.shown else { return false };
        let stepped = match input {
            Input::Tap(_) if is_out_of_turn => 0,
            Input::Step(steps) => shown.stepped.saturating_add_signed(steps),
            Input::GoTo(0) | Input::Cancel | Input::Undo => 0,
            Input::GoTo(usize::MAX) => usize::MAX,
            _ => return false,
        };
        shown.stepped = stepped.min(shown.finding.line.len());
        if stepped == 0 {
            (self.shown, self.probe) = (None, None);
        }
        true
    }

    /// A second tap on a point takes it off the list again.
    fn pick<M: From<AnalysisMsg> + 'static>(&mut self, point: Point, cx: &mut Cx<M>) {
        match self.game.as_ref().map(|game| game.check(point)) {
            Some(Ok(())) if self.picked.contains(&point) => self.picked.retain(|&it| it != point),
            Some(Ok(())) => {
                self.picked.drain(..(self.picked.len() + 1).saturating_sub(MOST_PICKED));
                self.picked.push(point);
            }
            Some(Err(IllegalMove::Forbidden(why))) => {
                return cx.notify_briefly(Notice::Refused(point, why.foul));
            }
            _ => return,
        }
        self.start_over();
        self.plan(cx);
    }

    /// The lines stay on screen until the first new ones come.
    fn start_over(&mut self) {
        (self.nodes, self.spent, self.granted, self.shown, self.probe) = (0, 0, 1, None, None);
    }

    fn show(&mut self, index: usize) {
        if let Some((finding, start)) = self.lines().get(index).cloned().zip(self.game.clone()) {
            self.shown =
                Some(ShownLine { finding, start, among: self.lines().to_vec(), stepped: 1 });
            self.probe.take_if(|probe| probe.is_answered);
        }
    }

    /// Stops what the worker is doing, and soon starts what it should be.
    fn plan<M: From<AnalysisMsg> + 'static>(&mut self, cx: &mut Cx<M>) {
        if std::mem::take(&mut self.is_asking) {
            cx.abandon_question();
        }
        cx.cancel_timer(Timer::Analysis);
        if self.is_in_view && self.question().is_some() {
            cx.set_timer(Timer::Analysis, SETTLING_MS, AnalysisMsg::Begin.into());
        }
    }

    fn begin<M: From<AnalysisMsg> + 'static>(&mut self, cx: &mut Cx<M>) {
        let Some(question) = self.question() else { return };
        cx.ask(&question, |answer| AnalysisMsg::Answer(answer).into());
        self.is_asking = true;
        if matches!(question, Question::Analyse { .. }) {
            cx.set_timer(Timer::Analysis, BUDGETS[self.spent].1, AnalysisMsg::Rest.into());
        }
    }

    fn question(&self) -> Option<Question> {
        let game = self.game.clone()?;
        let job = |game, effort| {
            Question::Review(ReviewJob::Search(SearchRequest { game, without: None, effort }))
        };
        match self.probe.as_ref().filter(|probe| !probe.is_answered).map(|probe| probe.ask) {
            Some(ProbeKind::Threat) => Some(job(game.passed()?, Effort::Proof)),
            Some(ProbeKind::Vcf) => Some(job(game, Effort::OnlyFours)),
            None => self.is_thinking().then(|| Question::Analyse {
                game,
                lines: self.count.get(),
                picked: self.picked[..].into(),
                nodes: BUDGETS[self.spent].0,
            }),
        }
    }

    fn receive(&mut self, answer: Answer) {
        let start = self.question().and_then(|question| question.game().cloned());
        match (answer, &mut self.probe) {
            (Answer::Analysis(analysis), _) => {
                // A search that starts again passes through what was shown already.
                if analysis.nodes >= self.nodes || !self.is_asking {
                    (self.lines, self.nodes) = (analysis.lines, analysis.nodes);
                }
                self.spent += usize::from(!self.is_asking);
            }
            (answer, Some(probe)) => {
                probe.is_answered = true;
                if let (Answer::Review(ReviewJobResult::Line(Some(finding))), Some(start)) =
                    (answer, start)
                {
                    let is_won = finding.evaluation.winner == Some(start.turn());
                    self.shown = is_won.then(|| ShownLine {
                        finding: finding.clone(),
                        start,
                        among: self.lines.clone(),
                        stepped: 1,
                    });
                    probe.finding = Some(finding);
                }
            }
            _ => {}
        }
    }
}
