//! Runs the binary.

use std::{
    io::Write,
    process::{Command, Stdio},
};

pub const GOMOKU: &str = env!("CARGO_BIN_EXE_gomoku");

pub fn piped(program: impl AsRef<std::ffi::OsStr>, arguments: &str) -> std::process::Child {
    let mut command = Command::new(program);
    command
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The output, or the error message if the command failed.
pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    let mut child = piped(GOMOKU, arguments);
    child.stdin.take().unwrap().write_all(input.as_ref()).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}
