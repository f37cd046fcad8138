//! Built-in layouts, and the five file formats.

use crate::naive;
use mahjong_core::{
    Config, Cover, Deal, DesktopEntry, Layout, LayoutError, MAX_TEXT_BYTES, Slot, WriteError,
};
use proptest::prelude::*;

/// Three tiles in a row, half a tile down, and one across the first two.
fn sample() -> Layout {
    let slots = [[2, 1, 0], [4, 1, 0], [6, 1, 0], [3, 1, 1]];
    Layout::new("Zoë's", slots.map(Slot::from)).unwrap()
}

fn kyodai() -> String {
    let mut grid = vec!["0"; 3400];
    for index in [36, 38, 40, 680 + 37] {
        grid[index] = "1";
    }
    format!("Kyodai 6.0\n Zoë's \n{}\n", grid.concat())
}

fn samples() -> [String; 5] {
    let kmahjongg = "kmahjongg-layout-v1.1\n# size\nw8\nh3\nd2\n\
                     ........\n..121212\n..434343\n# top\n........\n...12...\n...43...\n";
    let gnome = "<?xml version=\"1.0\"?>\n<!-- a\nmap -->\n<mahjongg>\n<MAP name=\"Zo&#235;&apos;s\">\n\
                 <row right='3' y='0.5' left='1'/>\n<other/>\n\
                 <layer z='1'><tile x='1.5' y='.5'/></layer>\n</MAP>\n</mahjongg>\n";
    let xmahjongg = "# y x z\n1 3 1\n\t1\t2\t0\nsome words\n1 6 0 # last\n1 4 0\n";
    let mah = "{\"boards\": [{\"name\": \"Zoë's\",\n\"map\": [[0, [[1, [[2, 2], 6]]]], [1, [[1, 3]]]]}]}\n";
    [kmahjongg, gnome, &kyodai(), xmahjongg, mah].map(String::from)
}

#[test]
fn the_built_in_layouts_have_their_sizes() {
    let sizes: Vec<_> = Layout::built_in().map(|it| it.slots().len()).collect();
    assert_eq!(sizes[..10], [144, 144, 20, 40, 66, 82, 116, 124, 184, 288]);
    assert_eq!(sizes[10..], [144; 6]);
    for layout in Layout::built_in() {
        let slots = layout.slots().iter().copied();
        assert_eq!(Layout::new(layout.name(), slots).as_ref(), Ok(&layout));
        assert_eq!(Layout::named(&layout.name().to_uppercase()), Some(layout));
    }
    let layers = |layout: Layout| {
        let layers = layout.slots().chunk_by(|a, b| a.z == b.z);
        (
            layers.map(<[_]>::len).collect(),
            layout.free(Cover::NextLayer),
        )
    };
    assert_eq!(layers(Layout::turtle()), (vec![87, 36, 16, 4, 1], 35));
    assert_eq!(layers(Layout::pyramid()), (vec![76, 36, 16, 12, 4], 44));
}

#[test]
fn each_format_reads_the_same_however_it_was_saved() {
    for text in samples() {
        let line_ends = ["\n", "\r\n", "\r", " \t\n", "\n\n"].map(|end| text.replace('\n', end));
        let edges = [format!("\u{feff}{text}"), format!("\n {}", text.trim_end())];
        for text in line_ends.iter().chain(&edges) {
            assert_eq!(Layout::read(text, "Zoë's"), Ok(vec![sample()]), "{text}");
        }
    }
}

#[test]
fn a_name_comes_from_a_comment_and_has_no_category() {
    let name = |text: &str| Layout::read(text, "stem").unwrap()[0].name().to_owned();
    assert_eq!(
        name(&kyodai().replace("Zoë's", "Rook by Zoë :: Chess")),
        "Rook by Zoë"
    );
    assert_eq!(name(&kyodai().replace("Zoë's", ":: Chess")), "stem");
    assert_eq!(
        name(&samples()[0].replace("# size", "# Name: A: B")),
        "A: B"
    );
    assert_eq!(name(&sample().to_kmahjongg().unwrap()), "Zoë's");

    let desktop =
        "[KMahjonggLayout]\nName[de]=Burg\nName = Old\\sCastle\nFileName=c.layout\n[Other]\nName=X";
    assert_eq!(
        DesktopEntry::read(desktop),
        Some(DesktopEntry::new("Old Castle", "c.layout"))
    );
    assert_eq!(DesktopEntry::read("[Desktop Entry]\nName=X"), None);
}

#[test]
fn a_floating_tile_is_named_and_covers_by_default() {
    let slots = [[0, 0, 0], [4, 0, 0], [5, 1, 1], [0, 0, 2]].map(Slot::from);
    let layout = Layout::new("", slots).unwrap();
    assert!(layout.floating().eq([Slot::new(0, 0, 2)]));
    assert_eq!(
        [Config::default().cover, Cover::NextLayer].map(|it| layout.free(it)),
        [2, 3]
    );
}

#[test]
fn the_built_in_layouts_deal_alike_under_both_rules() {
    for layout in Layout::built_in() {
        assert_eq!(layout.floating().next(), None);
        let deal = |cover| Deal::generate(&Config::custom(layout.clone()).cover(cover), 5).unwrap();
        assert_eq!(
            deal(Cover::NextLayer).tiles(),
            deal(Cover::AnyAbove).tiles()
        );
    }
}

#[test]
fn a_mah_run_is_not_two_tiles() {
    let columns = |cells: &str| {
        let layout =
            &Layout::read(&format!("[{{\"map\": [[0, [[7, {cells}]]]]}}]"), "").unwrap()[0];
        layout.slots().iter().map(|slot| slot.x).collect::<Vec<_>>()
    };
    assert_eq!(
        (columns("[4, 2]"), columns("[[4, 2]]")),
        (vec![2, 4], vec![4, 6])
    );
}

#[test]
fn each_fault_is_named_and_placed() {
    let gnome = |inner: &str| format!("<mahjongg>\n<map name='M'>\n{inner}</map></mahjongg>");
    for (text, message) in [
        ("", "no layout found"),
        ("<html></html>", "no layout found"),
        ("0 0 0\n1 1 0", "the tiles at 0,0,0 and 1,1,0 overlap"),
        ("0 0 0\n0 -2 0", "line 2: a tile has the coordinate -2"),
        (
            "0 0 0\n0 99999999999999999999 0",
            "line 2: a tile has the coordinate",
        ),
        (
            "kmahjongg-layout-v2.0",
            "line 1: KMahjongg layouts are version",
        ),
        ("kmahjongg-layout-v1.1\nw0", "line 2: a size is"),
        (
            "kmahjongg-layout-v1.1\nw65535\nh65535\nd65535\n1",
            "the grid has 1 cells",
        ),
        (
            "Kyodai 3.0\nTitle\n0102",
            "line 3: a Kyodai grid has only 0 and 1, not '2'",
        ),
        (&kyodai()[..100], "a Kyodai grid has 3400 cells"),
        (
            &gnome("<tile x='one'/>"),
            "line 3: in \"M\": x=\"one\" is not a number",
        ),
        (
            &gnome("<block right='1e30' bottom='1e30'/>"),
            "more than 1024 tiles",
        ),
        (&gnome("<row left='3' right='1'/>"), "ends before it begins"),
        (&gnome("<layer>"), "</map> does not close"),
        (&gnome(""), "has no tiles"),
        ("<mahjongg><map>", "<map> is never closed"),
        (
            "[{\"name\": \"M\", \"map\": [[0, [[0, [[0, 4000000000]]]]]]}]",
            "in \"M\": the layout has more",
        ),
        ("[{\"map\": [[0]]}]", "a layer must have two items"),
        ("{\n\"boards\": [", "line 2"),
        (&" ".repeat(MAX_TEXT_BYTES + 1), "at most 4194304 bytes"),
        (&"<map><tile/></map>".repeat(2049), "at most 2048 layouts"),
    ] {
        let error = Layout::read(text, "").unwrap_err().to_string();
        assert!(error.contains(message), "{error:?} lacks {message:?}");
    }
}

#[test]
fn a_sparse_layout_is_not_written_as_a_huge_grid() {
    let far = Layout::new("", [Slot::new(0, 0, 0), Slot::new(4095, 4095, 4095)]).unwrap();
    assert!(matches!(far.to_kmahjongg(), Err(WriteError::TooSparse(_))));
    let beyond = Slot::new(4096, 0, 0);
    assert_eq!(Layout::new("", [beyond]), Err(LayoutError::TooFar(beyond)));
}

proptest! {
    #[test]
    fn a_written_layout_reads_back(slots in naive::heaps(40)) {
        let layout = Layout::new("heap", slots).unwrap();
        prop_assert_eq!(Layout::read(&layout.to_kmahjongg()?, "heap")?, [layout]);
    }

    #[test]
    fn every_overlap_is_found(places in prop::collection::vec([0..8_u16, 0..8_u16, 0..2_u16], 1..6)) {
        let overlaps = |(index, a): (usize, &[u16; 3])| places[..index].iter().any(|b| {
            a[0].abs_diff(b[0]) < 2 && a[1].abs_diff(b[1]) < 2 && a[2] == b[2]
        });
        let layout = Layout::new("", places.iter().copied().map(Slot::from));
        prop_assert_eq!(layout.is_err(), places.iter().enumerate().any(overlaps));
    }

    #[test]
    fn a_damaged_file_never_panics(format in 0..5_usize, at: prop::sample::Index, new in "\\PC{0,3}") {
        let mut letters: Vec<char> = samples()[format].chars().collect();
        let at = at.index(letters.len());
        letters.splice(at..=at, new.chars());
        match Layout::read(&String::from_iter(letters), "") {
            Ok(layouts) => prop_assert!(!layouts.is_empty()),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}
