//! People's videos, in the folder that `PARLOUR_CORPUS` names, have `ms_toollib`'s figures.

use std::{env, fs, path::Path};

use mines_video::Video;

#[test]
#[ignore = "needs PARLOUR_CORPUS"]
fn videos_have_their_figures_before_and_after_converting() {
    let folder = Path::new(&env::var_os("PARLOUR_CORPUS").unwrap()).join("mines/videos");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(table.lines().count() > 7);
    for (name, expected) in table.lines().skip(1).flat_map(|it| it.split_once('\t')) {
        let bytes = fs::read(folder.join(name)).unwrap();
        let original = Video::read(&bytes).unwrap();
        let from_replay = Video::from_replay(original.replay()).unwrap();
        let [converted, from_replay] =
            [&original, &from_replay].map(|it| Video::read(&it.to_evf()).unwrap());
        assert_eq!(converted.credits.player, original.credits.player);
        for video in [original, converted, from_replay] {
            let (board, it) = (video.board(), crate::statistics(video.replay()));
            let size = [
                board.width().into(),
                board.height().into(),
                board.mine_count(),
            ];
            let play = [
                it.bbbv,
                it.solved_bbbv,
                it.clicks.left,
                it.clicks.right,
                it.clicks.chords,
            ];
            let shape = [board.openings(), board.islands(), board.zini()];
            let row =
                |figures: &[u32]| Vec::from_iter(figures.iter().map(u32::to_string)).join("\t");
            let (size, play, shape) = (row(&size), row(&play), row(&shape));
            assert_eq!(
                format!("{size}\t{:.3}\t{play}\t{shape}", it.seconds()),
                expected,
                "{name}"
            );
        }
        for tenths in 0..10 {
            assert!(
                Video::read(&bytes[..bytes.len() * tenths / 10]).is_err(),
                "{name}"
            );
        }
    }
}
