//! The list of puzzles, as `puzzles.tsv` holds it.

use rules::{Game, Moves};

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
        ["five", "open-four", "four-three", "vcf-3", "vcf-4-5", "vcf-6", "trap", "missed"]
            [self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|group| group.name() == name)
    }
}

/// A row of the list. Its position is replayed only when it is opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub group: Group,
    /// `RULE/MOVES`, as in a stored key.
    pub position: String,
}

impl Puzzle {
    /// `None` if any row is not `rule, position, solution, group`.
    pub fn read_list(tsv: &str) -> Option<Vec<Self>> {
        let read = |row: &str| {
            let mut fields = row.split('\t');
            let position = format!("{}/{}", fields.next()?, fields.next()?);
            Some(Self { position, group: Group::named(fields.nth(1)?)? })
        };
        tsv.lines().filter(|row| !row.starts_with('#')).map(read).collect()
    }

    /// `None` unless it is a legal game that goes on.
    pub fn game(&self) -> Option<Game> {
        let (rule, moves) = self.position.split_once('/')?;
        let game = Game::from_moves(rule.parse().ok()?, &moves.parse::<Moves>().ok()?).ok()?;
        game.outcome().is_none().then_some(game)
    }
}
