//! One game between two programs.

use std::time::Duration;

use anyhow::{Context, Result};
use rules::{Color, Game, Moves, Rule};

use super::program::{Program, ProgramConfig};

pub struct MatchGame {
    pub game: Game,
    pub a_color: Color,
    /// The time of each move, for A and for B.
    pub times: [Vec<Duration>; 2],
}

pub struct Contestant<'a> {
    config: &'a ProgramConfig,
    program: Option<Program>,
}

impl<'a> Contestant<'a> {
    pub fn new(config: &'a ProgramConfig) -> Self {
        Self { config, program: None }
    }

    fn start_game(&mut self, rule: Rule, seed: u64) -> Result<&mut Program> {
        let command = &self.config.command;
        let program = match self.program.take().filter(|_| !command.contains("{seed}")) {
            Some(running) => running,
            None => Program::launch(&command.replace("{seed}", &seed.to_string()))?,
        };
        let program = self.program.insert(program);
        program.start_game(self.config, rule).context(command.clone())?;
        Ok(program)
    }
}

/// An illegal move or a crash ends the match with an error: it must not hide in a score.
pub fn play_game(
    [a, b]: &mut [Contestant; 2],
    mut game: Game,
    a_color: Color,
    seed: u64,
) -> Result<MatchGame> {
    let programs = [a.start_game(game.rule(), seed)?, b.start_game(game.rule(), seed)?];
    let mut times = [Vec::new(), Vec::new()];
    while game.outcome().is_none() {
        let mover = usize::from(game.turn() != a_color);
        let whose = format!("{} after {}", ["A", "B"][mover], Moves::from(game.moves()));
        let (point, time) = programs[mover].play(&game).context(whose.clone())?;
        times[mover].push(time);
        game = game.followed_by(&[point]).context(whose)?;
    }
    Ok(MatchGame { game, a_color, times })
}
