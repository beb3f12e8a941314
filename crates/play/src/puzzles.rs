//! The list of puzzles. The site also publishes it, as `puzzles.tsv`.

use messages::Task;
use rules::Game;

const LIST: &str = include_str!("../../web/site/puzzles.tsv");

/// The steps of the path, from easy to hard. VCFs are counted in the attacker's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Five,
    OpenFour,
    FourThree,
    VcfIn3,
    VcfIn4To5,
    VcfIn6Up,
    /// 抓禁手
    Trap,
    /// 我的漏着, which come from reviews and not from the list.
    Missed,
}

impl Group {
    pub const ALL: [Self; 8] = [
        Self::Five,
        Self::OpenFour,
        Self::FourThree,
        Self::VcfIn3,
        Self::VcfIn4To5,
        Self::VcfIn6Up,
        Self::Trap,
        Self::Missed,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::OpenFour => "open-four",
            Self::FourThree => "four-three",
            Self::VcfIn3 => "vcf-3",
            Self::VcfIn4To5 => "vcf-4-5",
            Self::VcfIn6Up => "vcf-6",
            Self::Trap => "trap",
            Self::Missed => "missed",
        }
    }

    pub fn task(self) -> Task {
        match self {
            Self::Five => Task::Five,
            Self::OpenFour => Task::OpenFour,
            Self::FourThree => Task::FourThree,
            Self::VcfIn3 => Task::VcfWithin(3),
            Self::VcfIn4To5 => Task::VcfWithin(5),
            Self::VcfIn6Up | Self::Missed => Task::Vcf,
            Self::Trap => Task::Trap,
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|group| group.name() == name)
    }
}

/// A row of the list. Its position is replayed only when it is opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub group: Group,
    /// `RULE/MOVES`.
    pub position: String,
}

impl Puzzle {
    pub fn listed() -> impl Iterator<Item = Self> {
        LIST.lines().filter_map(|row| {
            let mut fields = row.split('\t');
            let position = format!("{}/{}", fields.next()?, fields.next()?);
            Some(Self { position, group: Group::named(fields.nth(1)?)? })
        })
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
