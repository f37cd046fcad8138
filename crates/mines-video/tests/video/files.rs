//! Each format, from files that are put together here.

use mines_core::{Action, Click, Pos};
use mines_video::{Format, Video, VideoError};

/// On the board `..*.*`, over a blank row: EVF's kind of event, the time, and the cell's column in
/// the first row. It reveals, flags, chords both ways, and wastes a click of each kind.
const PLAY: [(u8, u8, u8); 22] = [
    (2, 0, 0),
    (3, 0, 0),
    (4, 10, 2),
    (5, 20, 2),
    (4, 30, 1),
    (5, 40, 1),
    (2, 50, 9),
    (3, 60, 9),
    (4, 70, 1),
    (2, 80, 1),
    (5, 90, 1),
    (3, 100, 3),
    (6, 110, 3),
    (7, 120, 3),
    (2, 130, 3),
    (3, 140, 3),
    (4, 150, 4),
    (2, 160, 3),
    (1, 170, 3),
    (3, 180, 3),
    (5, 190, 3),
    (1, 200, 3),
];

fn clicks(video: &Video) -> Vec<Action> {
    let actions = video.replay().actions().copied();
    actions.filter(|action| action.click().is_some()).collect()
}

fn evf_3(settings: u8, play: &[(u8, u8, u8)]) -> Vec<u8> {
    let mut file = vec![3, 0x80, settings, 2, 5, 0, 2, 16, 0, 0, 0, 0, 0, 0, 180];
    file.extend(b"Test\0Zo\xC3\xAB\0\0\0\0\0\0\0\x28\0");
    file.extend(
        play.iter()
            .flat_map(|&(kind, time, x)| [kind, 0, 0, time, 0, 16 * x, 0, 3]),
    );
    file.push(255);
    file
}

fn avf() -> Vec<u8> {
    let mut file = b"4abcd\x06\x04\x01\0\x02\x01\x03\x01\x05[[\x7f=".to_vec();
    file.extend(b"[3|W5H2M2|2.1.1970.0:00:01:000|2.0:00:02:000|B5T1,18]junk");
    for (kind, time, x) in PLAY {
        let kind = [0, 1, 3, 5, 9, 17, 33, 65][usize::from(kind)];
        file.extend([kind, 0, 1, 16 * x, time / 10, 0, 0, 3]);
    }
    file.extend(b"\0\0\0\0\0\0\0\0cs=\rSkin: 3.1\rZo\xEB\r");
    file
}

fn rmv(version: u8) -> Vec<u8> {
    let (left, top) = if version == 1 { (12, 56) } else { (0, 0) };
    let mut events = vec![18, 0, 0];
    for &(kind, time, x) in &PLAY[1..] {
        match kind {
            1 if version == 2 => events.extend([28, 10, 0x1F]),
            _ => events.extend([kind, 0, 0, time, 0, 0, left + 16 * x, 0, top + 3]),
        }
    }
    events.extend([16, 0, 0, 180]);
    let board = b"\0\0\0\x01\x05\x02\0\x02\x02\0\x04\0";
    let (clone, sections): (&[u8], [&[u8]; 6]) = match version {
        1 => (
            b"",
            [
                b"\n3BV:5#\n",
                b"1",
                b"\0\x01\x03Zo\xEB",
                board,
                b"",
                b"\0\0\0\x03",
            ],
        ),
        _ => (
            b"\0\x01",
            [
                b"1",
                b"\0\x01\x04Zo\xC3\xAB",
                board,
                b"",
                b"\0\0\0\x03\x05\0\x10",
                b"\0\x01\x0aclone_name\x04Test",
            ],
        ),
    };
    let sizes = sections.map(|section| [0, section.len() as u8]).concat();
    let last_sizes = [0, 0, 0, events.len() as u8, 0, 1];
    let header = [
        b"*rmv\0",
        &[version][..],
        clone,
        &[0; 4],
        &sizes,
        &last_sizes,
    ]
    .concat();
    [header, sections.concat(), events, vec![0]].concat()
}

fn files() -> [(Format, Vec<u8>); 5] {
    let third = evf_3(0, &PLAY);
    [
        (Format::Evf(4), Video::read(&third).unwrap().to_evf()),
        (Format::Evf(3), third),
        (Format::Avf, avf()),
        (Format::Rmv(1), rmv(1)),
        (Format::Rmv(2), rmv(2)),
    ]
}

#[test]
fn every_format_gives_the_same_game() {
    let at = |x| Pos::new(x, 0);
    for (format, file) in files() {
        let latin_1 = |name: &[u8]| name.iter().map(|&byte| char::from(byte)).collect();
        let video = Video::read_with(&file, latin_1).unwrap_or_else(|it| panic!("{format}: {it}"));
        assert_eq!(
            (video.format(), &*video.credits.player),
            (Some(format), "Zoë")
        );
        assert_eq!(video.board().to_string(), "..*.*\n.....\n");
        let expected = [
            Action::Reveal(at(0)),
            Action::CycleMark(at(2)),
            Action::WastedClick(Click::Right),
            Action::WastedClick(Click::Left),
            Action::Chord(at(1)),
            Action::WastedClick(Click::Chord),
            Action::Reveal(at(3)),
            Action::CycleMark(at(4)),
            Action::Chord(at(3)),
        ];
        assert_eq!(clicks(&video), expected, "{format}");
        assert_eq!(crate::statistics(video.replay()).millis, 180);
    }
    assert_eq!(Video::read(&avf()).unwrap().credits.began, 86_401_000_000);
    assert_eq!(Video::read(&rmv(2)).unwrap().credits.software, "Test");
}

#[test]
fn a_cut_file_is_refused_and_no_changed_byte_panics() {
    for (format, file) in files() {
        for at in 0..file.len() {
            assert!(Video::read(&file[..at]).is_err(), "{format} cut at {at}");
            for byte in [0, 2, 28, 255] {
                let mut changed = file.clone();
                changed[at] = byte;
                if let Ok(video) = Video::read(&changed) {
                    let again = Video::read(&video.to_evf()).unwrap();
                    let [before, after] = [video, again].map(|it| crate::statistics(it.replay()));
                    assert_eq!(before, after, "{format} with {byte} at {at}");
                }
            }
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    let changed = |at: usize, byte| {
        let mut file = evf_3(0, &PLAY);
        file[at] = byte;
        file
    };
    let old_mvf = [&[30, 16, 0, 99][..], &[0; 300]].concat();
    for (file, cause) in [
        (changed(0, 2), "in EVF 2, which is not read"),
        (
            changed(6, 3),
            "mine count is given as 3, but its board has 2",
        ),
        (changed(7, 0), "cell size cannot be 0"),
        (changed(9, 11), "game mode 11"),
        (changed(11, 9), "3BV is given as 9, but its board has 5"),
        (changed(33, 77), "kind of event cannot be 77"),
        (evf_3(0, &PLAY[..8]), "claims a win"),
        (b"\x11Minesweeper Clone".to_vec(), "in MVF,"),
        (old_mvf, "in MVF,"),
        (b"RawVF_Version: Rev5".to_vec(), "in rawvf,"),
        (b"*rmv\0\x03".to_vec(), "in RMV 3,"),
        (Vec::new(), "not a video"),
    ] {
        let message = Video::read(&file).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn evf_has_question_marks_only_where_the_game_needs_them() {
    let cycle = |x| [(4, 0, x), (5, 0, x)];
    let play = [&cycle(3)[..], &cycle(3), &cycle(3), &PLAY].concat();
    let video = Video::read(&evf_3(0, &play)).unwrap();
    assert!(video.replay().start().config().question_marks);
    assert_eq!(Video::read(&evf_3(0x80, &play)), Err(VideoError::NotWon));
    let converted = Video::read(&video.to_evf()).unwrap();
    assert_eq!(
        crate::statistics(converted.replay()),
        crate::statistics(video.replay())
    );
}
