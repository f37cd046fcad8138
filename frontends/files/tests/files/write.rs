//! A file is replaced whole or not at all.

use std::fs;
use std::io::Write;

use parlour_files::{AtomicFile, Cause, write_atomic};
use tempfile::tempdir;

#[test]
fn nothing_changes_before_the_commit() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("save");
    write_atomic(&path, "old").unwrap();
    for (commit, expected) in [(false, "old"), (true, "new")] {
        let mut file = AtomicFile::create(&path).unwrap();
        file.write_all(b"new").unwrap();
        file.flush().unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        if commit {
            file.commit().unwrap();
        } else {
            drop(file);
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), expected);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn folders_and_missing_folders_are_refused() {
    let folder = tempdir().unwrap();
    assert!(AtomicFile::create(&folder).is_err());
    let error = write_atomic(folder.path().join("no/save"), "").unwrap_err();
    assert!(matches!(&error.cause, Cause::Write(it) if it.kind() == std::io::ErrorKind::NotFound));
    assert!(error.to_string().contains("save: cannot write"));
}

#[test]
fn a_write_removes_dead_drafts_and_nothing_else() {
    let folder = tempdir().unwrap();
    let names = [
        ".parlour-dead.draft",
        ".parlour-live.draft",
        ".parlour-young.draft",
        ".parlour-backup",
    ];
    let files = names.map(|name| fs::File::create(folder.path().join(name)).unwrap());
    for index in [0, 1, 3] {
        files[index].set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    files[1].lock().unwrap();
    write_atomic(folder.path().join("save"), "").unwrap();
    let left = names.map(|name| folder.path().join(name).exists());
    assert_eq!(left, [false, true, true, true]);
}

#[cfg(unix)]
mod unix {
    use std::os::fd::AsRawFd;
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    use std::process::Command;
    use std::thread;

    use super::*;

    #[test]
    fn a_link_stays_a_link_whether_or_not_its_file_exists() {
        let folder = tempdir().unwrap();
        let link = folder.path().join("link");
        symlink("file", &link).unwrap();
        for text in ["first", "second"] {
            write_atomic(&link, text).unwrap();
            assert!(link.is_symlink());
            assert_eq!(
                fs::read(folder.path().join("file")).unwrap(),
                text.as_bytes()
            );
        }
    }

    #[test]
    fn permissions_are_the_usual_ones_then_kept_and_obeyed() {
        let folder = tempdir().unwrap();
        let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        let (ours, plain) = (folder.path().join("a"), folder.path().join("b"));
        write_atomic(&ours, "").unwrap();
        fs::write(&plain, "").unwrap();
        assert_eq!(mode(&ours), mode(&plain));

        fs::set_permissions(&ours, PermissionsExt::from_mode(0o640)).unwrap();
        write_atomic(&ours, "").unwrap();
        assert_eq!(mode(&ours), 0o640);

        fs::set_permissions(&ours, PermissionsExt::from_mode(0o444)).unwrap();
        let error = write_atomic(&ours, "").unwrap_err();
        assert!(error.to_string().ends_with("read-only"));
    }

    #[test]
    fn a_named_pipe_is_written_in_place() {
        let folder = tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(
            Command::new("mkfifo")
                .arg(&pipe)
                .status()
                .unwrap()
                .success()
        );
        let reader = thread::spawn({
            let pipe = pipe.clone();
            || fs::read_to_string(pipe).unwrap()
        });
        write_atomic(&pipe, "through").unwrap();
        assert!(fs::metadata(&pipe).unwrap().file_type().is_fifo());
        assert_eq!(reader.join().unwrap(), "through");
    }

    #[test]
    fn an_open_descriptor_keeps_what_it_has() {
        let mut log = tempfile::NamedTempFile::new().unwrap();
        log.write_all(b"one ").unwrap();
        write_atomic(format!("/dev/fd/{}", log.as_raw_fd()), "two").unwrap();
        assert_eq!(fs::read_to_string(&log).unwrap(), "one two");
    }
}
