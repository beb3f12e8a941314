//! The lists of puzzles. The site also publishes them, as `puzzles.tsv` and `exercises.tsv`.

use protocol::{Task, ThreatLevel};
use rules::{Game, Moves, Shape};

use crate::store::{Entry, PuzzleMark};

/// Each row has a rule, a position, moves and a group. The moves are a solution in the first list,
/// and the accepted first moves in the second.
const LISTS: [&str; 2] = [
    include_str!("../../../web/site/puzzles.tsv"),
    include_str!("../../../web/site/exercises.tsv"),
];

/// What a puzzle from the player's own games may ask besides a win by fours, as it is stored.
pub(crate) const OWN_TASKS: [(&str, Task); 5] = [
    ("stop-five", Task::Hold(ThreatLevel::Five)),
    ("stop-fours", Task::Hold(ThreatLevel::Fours)),
    ("stop-fork", Task::Hold(ThreatLevel::Fork)),
    ("stop-threats", Task::Hold(ThreatLevel::Threats)),
    ("threats", Task::Threats),
];

/// The steps of the path, from easy to hard. VCFs are counted in the attacker's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Five,
    OpenFour,
    BlockThree,
    FourThree,
    StopVcf,
    VcfIn3,
    /// 做杀
    QuietWin,
    VcfIn4To5,
    Threats,
    VcfIn6Up,
    /// 抓禁手
    Trap,
    /// 我的漏着, which come from reviews and not from a list.
    Missed,
}

impl Group {
    pub const LISTED: [Self; 11] = [
        Self::Five,
        Self::OpenFour,
        Self::BlockThree,
        Self::FourThree,
        Self::StopVcf,
        Self::VcfIn3,
        Self::QuietWin,
        Self::VcfIn4To5,
        Self::Threats,
        Self::VcfIn6Up,
        Self::Trap,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::OpenFour => "open-four",
            Self::BlockThree => "block-three",
            Self::FourThree => "four-three",
            Self::StopVcf => "stop-vcf",
            Self::VcfIn3 => "vcf-3",
            Self::QuietWin => "quiet-win",
            Self::VcfIn4To5 => "vcf-4-5",
            Self::Threats => "threats",
            Self::VcfIn6Up => "vcf-6",
            Self::Trap => "trap",
            Self::Missed => "missed",
        }
    }

    pub fn task(self) -> Task {
        match self {
            Self::Five => Task::Five,
            Self::OpenFour => Task::OpenFour,
            Self::BlockThree | Self::StopVcf => Task::Hold(ThreatLevel::Fours),
            Self::FourThree => Task::FourThree,
            Self::VcfIn3 => Task::VcfWithin(3),
            Self::VcfIn4To5 => Task::VcfWithin(5),
            Self::VcfIn6Up | Self::Missed => Task::Vcf,
            Self::QuietWin => Task::QuietWin,
            Self::Threats => Task::Threats,
            Self::Trap => Task::Trap,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::LISTED.into_iter().chain([Self::Missed]).find(|group| group.name() == name)
    }
}

/// Its position is replayed only when it is opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub group: Group,
    /// `RULE/MOVES`.
    pub position: String,
    pub task: Task,
    /// Those of its row, as a move string; none for one of the player's own.
    pub moves: &'static str,
}

impl Puzzle {
    pub fn listed() -> impl Iterator<Item = Self> {
        LISTS.into_iter().flat_map(str::lines).filter_map(|row| {
            let mut fields = row.split('\t');
            let position = format!("{}/{}", fields.next()?, fields.next()?);
            let moves = fields.next()?;
            let group = Group::named(fields.next()?)?;
            Some(Self { group, position, task: group.task(), moves })
        })
    }

    pub(crate) fn own(position: String, task: Task) -> Self {
        Self { group: Group::Missed, position, task, moves: "" }
    }

    /// What stores one of the player's own.
    pub(crate) fn entry(&self) -> Entry {
        match OWN_TASKS.iter().find(|(_, task)| *task == self.task) {
            Some((word, _)) => (PuzzleMark::Exercise.key(&self.position), (*word).to_owned()),
            None => PuzzleMark::Missed.entry(&self.position),
        }
    }

    /// What its row's moves are about: the shapes that they build on, or get in the way of.
    pub fn shapes(&self) -> Vec<Shape> {
        let (game, moves) = (self.game(), self.moves.parse().unwrap_or(Moves::default()));
        let attacker =
            if let Task::Hold(_) = self.task { game.and_then(|it| it.passed()) } else { game };
        let line = if self.task.is_by_fours() { &moves } else { &moves[..moves.len().min(1)] };
        attacker.map(|game| game.supporting_shapes(line)).unwrap_or_default()
    }

    pub fn game(&self) -> Option<Game> {
        game_at(&self.position)
    }
}

pub fn position_of(game: &Game) -> String {
    format!("{}/{}", game.rule(), game.move_string())
}

/// `None` unless `position` is a legal game that goes on.
pub fn game_at(position: &str) -> Option<Game> {
    let (rule, moves) = position.split_once('/')?;
    Game::read(rule.parse().ok()?, moves).ok().filter(|game| game.outcome().is_none())
}
