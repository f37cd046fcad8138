//! Runs the built command in a folder of its own.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub struct Parlour(TempDir);

impl Parlour {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(file), bytes).unwrap();
    }

    /// The names in the folder, hidden ones too, sorted.
    pub fn files(&self) -> Vec<String> {
        let mut names: Vec<_> = fs::read_dir(&self.0)
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// Splits `line` at spaces. It may end in `< FILE`.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
        let (arguments, input) = line.split_once(" < ").unwrap_or((line, ""));
        if !input.is_empty() {
            command.stdin(File::open(self.path(input)).unwrap());
        }
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.0);
        command
    }

    /// The standard output of a run that must succeed and leave standard error empty.
    pub fn ok(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{line}");
        assert!(output.status.success(), "{line}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The standard error of a run that must exit with `code` and print nothing else.
    pub fn fails(&self, code: i32, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(code), "{line}: {message}");
        assert_eq!(output.stdout, b"", "{line}");
        message
    }

    /// The records of a run that must succeed, with `--format json` added.
    pub fn json(&self, line: &str) -> Vec<Value> {
        let end = line.find(" < ").unwrap_or(line.len());
        json_lines(&self.ok(&format!("{} --format json{}", &line[..end], &line[end..])))
    }
}

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
