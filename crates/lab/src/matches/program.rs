//! Another process that speaks the Gomocup protocol.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use gomocup::{coordinates, read_point};
use rules::{Color, Game, Point, Rule};

/// A program that is silent for this long has hung.
const TIMEOUT: Duration = Duration::from_secs(60);

const POLL: Duration = Duration::from_millis(20);

/// How to run a program, and its limits a move.
pub struct ProgramConfig {
    pub command: String,
    pub ms: Option<u64>,
    pub nodes: Option<u64>,
}

pub struct Program {
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    knows_position: bool,
    /// The last message that had a score in it.
    pub last_evaluation: String,
}

impl Program {
    pub fn launch(command: &str) -> Result<Self> {
        let words = shlex::split(command).unwrap_or_default();
        let (program, arguments) =
            words.split_first().context("a program's command is empty or badly quoted")?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {program}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        Ok(Self { child, input, lines, knows_position: false, last_evaluation: String::new() })
    }

    pub fn start_game(&mut self, config: &ProgramConfig, rule: Rule) -> Result<()> {
        let rule = match rule {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
        };
        let (ms, nodes) = (config.ms.unwrap_or(30_000), config.nodes.unwrap_or(0));
        let info = format!(
            "INFO rule {rule}\nINFO timeout_match 0\nINFO timeout_turn {ms}\nINFO max_node {nodes}"
        );
        self.wait_until_listening()?;
        let reply = self.ask(&format!("{info}\nSTART 15\n"))?;
        ensure!(reply == "OK", "START was answered with {reply:?}");
        self.knows_position = false;
        Ok(())
    }

    /// Its move, and how long that took.
    pub fn play(&mut self, game: &Game) -> Result<(Point, Duration)> {
        let request = match game.last_move() {
            None => "BEGIN\n".to_owned(),
            Some(last) if self.knows_position => format!("TURN {}\n", coordinates(last)),
            Some(_) => {
                let owner = |number| if Color::after(number) == game.turn() { 1 } else { 2 };
                let stones = game.moves().iter().enumerate();
                let stones: String =
                    stones.map(|(n, &p)| format!("{},{}\n", coordinates(p), owner(n))).collect();
                format!("BOARD\n{stones}DONE\n")
            }
        };
        self.knows_position = true;
        self.wait_until_listening()?;
        let asked = Instant::now();
        let reply = self.ask(&request)?;
        Ok((read_point(&reply).with_context(|| format!("{reply:?} is no move"))?, asked.elapsed()))
    }

    /// Rapfi drops a command that comes just after its own move, so `ABOUT` goes first, off the
    /// clock, until it is answered.
    fn wait_until_listening(&mut self) -> Result<()> {
        let started = Instant::now();
        while started.elapsed() < TIMEOUT {
            self.input.write_all(b"ABOUT\n").context("the program has exited")?;
            if std::iter::from_fn(|| self.lines.recv_timeout(POLL).ok())
                .any(|line| line.starts_with("name="))
            {
                return Ok(());
            }
        }
        bail!("the program does not answer ABOUT")
    }

    fn ask(&mut self, request: &str) -> Result<String> {
        self.input.write_all(request.as_bytes()).context("the program has exited")?;
        while let Ok(line) = self.lines.recv_timeout(TIMEOUT) {
            if !["MESSAGE", "DEBUG", "INFO", "name="]
                .iter()
                .any(|chatter| line.starts_with(chatter))
            {
                return Ok(line.trim().to_owned());
            }
            if line.contains("Eval ") {
                self.last_evaluation = line;
            }
        }
        bail!("the program has exited or hangs")
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
