use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct WrongUsage(String);

/// An error in the flags themselves, which ends the command with code 2 as clap's own do.
pub fn usage(cause: impl Display) -> anyhow::Error {
    WrongUsage(cause.to_string()).into()
}

/// Tells the user something on standard error. If that is closed, the work goes on.
pub(crate) fn note(text: impl Display) {
    let _ = writeln!(io::stderr(), "note: {text}");
}

/// Reports a failure on standard error, and picks the exit code. A closed pipe is no failure.
pub fn exit_code(outcome: anyhow::Result<()>) -> ExitCode {
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            // With standard error closed too, the code is all that can be said.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::from(if error.is::<WrongUsage>() { 2 } else { 1 })
        }
        _ => ExitCode::SUCCESS,
    }
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|cause| cause.kind() == ErrorKind::BrokenPipe)
}
