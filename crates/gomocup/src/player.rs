//! Executes commands, and keeps the position between them.

use std::{
    sync::atomic::Ordering::Relaxed,
    time::{Duration, Instant},
};

use engine::{Engine, FAIR_NODES, Limits, TIME_LIMIT_MS, level_move};
use rules::{Color, Level, Point, Rule};

use crate::{
    command::ManagerCommand,
    coordinates::coordinates,
    error::CommandError,
    info::ManagerSettings,
    interrupts::Interrupts,
    options::PlayerOptions,
    report::Reporter,
    search::{best_move, best_of_candidates},
    stones::{Owner, Stones},
    swap2,
};

/// A low estimate of the search's speed, used to divide a time limit among many searches.
const NODES_PER_MS: u64 = 600;

pub struct GomocupPlayer<'a> {
    options: PlayerOptions<'a>,
    interrupts: &'a Interrupts,
    /// Writes a line during a search.
    say: &'a dyn Fn(&str),
    info: ManagerSettings,
    stones: Stones,
    /// The engine, and the table size that it was created with.
    engine: Option<(Engine, usize)>,
}

impl<'a> GomocupPlayer<'a> {
    pub fn new(
        options: PlayerOptions<'a>,
        interrupts: &'a Interrupts,
        say: &'a dyn Fn(&str),
    ) -> Self {
        Self {
            say,
            options,
            interrupts,
            info: ManagerSettings::default(),
            stones: Stones::default(),
            engine: None,
        }
    }

    /// Returns the reply, if the command has one.
    pub fn execute(&mut self, command: ManagerCommand) -> Result<Option<String>, CommandError> {
        let reply = match command {
            ManagerCommand::Start | ManagerCommand::Restart => {
                self.stones = Stones::default();
                self.engine = None;
                // Build the shape tables before the clock starts, for every rule, since INFO may
                // still change it.
                for &rule in Rule::ALL {
                    Engine::with(rule, self.options.model, 0);
                }
                "OK".to_owned()
            }
            ManagerCommand::Begin => self.answer(self.info.rule()?)?,
            ManagerCommand::Turn(point) => {
                let rule = self.info.rule()?;
                self.stones.add(point, Owner::Them)?;
                self.answer(rule)?
            }
            ManagerCommand::TakeBack(point) => {
                self.stones.remove(point).map(|()| "OK".to_owned())?
            }
            ManagerCommand::Board { stones, wants_move } => {
                self.stones = Stones::new(stones)?;
                return if wants_move {
                    self.answer(self.info.rule()?).map(Some)
                } else {
                    Ok(None)
                };
            }
            ManagerCommand::Swap2(points) => self.swap2(self.info.rule()?, &points)?,
            ManagerCommand::Info { key, value } => {
                self.info.set(&key, &value);
                return Ok(None);
            }
            ManagerCommand::Candidates(count) => {
                self.answer_since(self.info.rule()?, Instant::now(), Some(count))?
            }
            ManagerCommand::ShowForbidden => format!("FORBID {}.", self.forbidden_points()),
            ManagerCommand::About => {
                format!("name=\"gomoku\", version=\"{}\"", env!("CARGO_PKG_VERSION"))
            }
            ManagerCommand::Stop => {
                self.interrupts.stops.fetch_sub(1, Relaxed);
                return Ok(None);
            }
            ManagerCommand::Ignored | ManagerCommand::End => return Ok(None),
        };
        Ok(Some(reply))
    }

    fn forbidden_points(&self) -> String {
        let turn = Color::after(self.stones.points().len());
        if !self.info.rule().is_ok_and(|rule| rule.has_fouls(turn)) {
            return String::new();
        }
        let board = self.stones.board(self.stones.color_by_order());
        let forbidden = board.free_points().filter(|&point| board.forbidden(point).is_some());
        forbidden.map(|point| format!("{:02}{:02}", point.column(), point.row_from_top())).collect()
    }

    fn answer(&mut self, rule: Rule) -> Result<String, CommandError> {
        self.answer_since(rule, Instant::now(), None)
    }

    fn answer_since(
        &mut self,
        rule: Rule,
        started: Instant,
        candidates: Option<usize>,
    ) -> Result<String, CommandError> {
        let point = self.think(rule, started, candidates).ok_or(CommandError::NoMove)?;
        self.info.spend(started.elapsed());
        self.stones.add(point, Owner::Us)?;
        Ok(coordinates(point))
    }

    /// Answers `SWAP2BOARD`. The position includes our reply afterwards, so either `TURN` or
    /// `BOARD` may follow.
    fn swap2(&mut self, rule: Rule, points: &[Point]) -> Result<String, CommandError> {
        let (started, time) = (Instant::now(), self.info.thinking_time());
        let (nodes, time) = match self.options.level {
            Some(_) => (FAIR_NODES, Duration::from_millis(TIME_LIMIT_MS)),
            // If we take White we must also move, so keep half the time for that.
            None => (
                self.info.nodes.unwrap_or(u64::MAX),
                if points.is_empty() { time } else { time / 2 },
            ),
        };
        let (seed, interrupts) = (self.options.seed, self.interrupts);
        // A level takes its usual time even when the input has ended.
        let stop = &|| match self.options.level {
            Some(_) => started.elapsed() >= time,
            None => interrupts.end_search(started, time),
        };
        let nodes = nodes.min((time.as_millis() as u64).saturating_mul(NODES_PER_MS));
        let (stones, color) = swap2::step(
            rule,
            points,
            self.options.level.unwrap_or(Level::EXPERT),
            Limits { stop, seed, ..Limits::nodes(nodes) },
        )?;
        let owner = |index| if Color::after(index) == color { Owner::Us } else { Owner::Them };
        self.stones = Stones::new(stones.iter().copied().zip((0..).map(owner)).collect())?;
        if !points.is_empty() && color == Color::White {
            return self.answer_since(rule, started, None);
        }
        self.info.spend(started.elapsed());
        let laid: Vec<_> = stones.into_iter().map(coordinates).collect();
        Ok(if points.is_empty() { laid.join(" ") } else { "SWAP".to_owned() })
    }

    fn think(&mut self, rule: Rule, started: Instant, candidates: Option<usize>) -> Option<Point> {
        let PlayerOptions { level, seed, model, tuning } = self.options;
        let bytes = if level.is_some() { engine::TABLE_BYTES } else { self.info.table_bytes() };
        self.engine.take_if(|(engine, size)| (engine.position.rule(), *size) != (rule, bytes));
        let (engine, _) =
            self.engine.get_or_insert_with(|| (Engine::with(rule, model, bytes), bytes));
        engine.tuning = tuning;
        let ours = self.stones.color_to_move();
        engine.position.set_stones(&self.stones.board(ours), &self.stones.points(), ours);

        if let Some(level) = level {
            return level_move(
                engine,
                level,
                seed,
                &|| started.elapsed().as_millis() as u64,
                &|_| {},
            );
        }
        let (time, interrupts) = (self.info.thinking_time(), self.interrupts);
        let stop = &|| interrupts.end_search(started, time);
        // An iteration that starts this late would hardly finish its first move.
        let stop_between_iterations = &|| started.elapsed() >= time / 5 * 4;
        let depth = self.info.depth.map_or(i32::MAX, |depth| depth.min(1000) as i32);
        let limits = Limits {
            depth,
            stop,
            stop_between_iterations,
            ..Limits::nodes(self.info.nodes.unwrap_or(u64::MAX))
        };
        let reporter = Reporter { say: self.say, started, stones: self.stones.points().len() };
        match candidates {
            Some(count) => best_of_candidates(engine, count, limits, &reporter),
            None => best_move(engine, limits, &reporter),
        }
    }
}
