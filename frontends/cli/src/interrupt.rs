use std::path::Path;
use std::{fs, thread};

use anyhow::Result;
use parlour_files::AtomicFile;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

/// Starts a file whose draft is removed on Ctrl-C or `kill`, when no destructor runs.
pub fn create_with_cleanup(path: &Path) -> Result<AtomicFile> {
    // Opening a named pipe waits for a reader, and Ctrl-C must be able to end that wait.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Ok(AtomicFile::create(path)?);
    }
    // Signals are held from before the draft exists, so that none can slip in between.
    let mut signals = Signals::new([SIGINT, SIGTERM])?;
    let file = AtomicFile::create(path)?;
    let draft = file.draft_path().map(Path::to_owned);
    thread::spawn(move || {
        for signal in &mut signals {
            // The draft is already gone if the file has been committed.
            let _ = draft.as_ref().map(fs::remove_file);
            let _ = emulate_default_handler(signal);
        }
    });
    Ok(file)
}
