//! Lists as people type and save them.

use parlour_files::{List, ListError, ListReader};

const PETS: [&str; 3] = ["cat", "dog", "horse"];
const CLUES: [&str; 3] = ["Small pet, purrs", "Barks at the door", "You can ride it"];

/// A reader with these flags.
fn reader(flags: &str) -> ListReader {
    #[derive(clap::Parser)]
    struct Command {
        #[command(flatten)]
        reader: ListReader,
    }
    <Command as clap::Parser>::parse_from(["parlour"].into_iter().chain(flags.split_whitespace()))
        .reader
}

fn read(flags: &str, file: impl AsRef<[u8]>) -> Result<List, ListError> {
    reader(flags).parse(file.as_ref(), false)
}

fn words(list: &List) -> Vec<&str> {
    list.entries.iter().map(|entry| &*entry.word).collect()
}

/// Checks every case, so that one run shows all that fail.
#[track_caller]
fn each<T: std::fmt::Debug>(cases: &[T], check: impl Fn(&T) -> (Result<List, ListError>, bool)) {
    let failed = cases
        .iter()
        .map(|case| (case, check(case)))
        .filter(|(_, (_, is_right))| !is_right);
    let failed: Vec<_> = failed
        .map(|(case, (found, _))| {
            format!(
                "{case:?}\n    {:?}",
                found.as_ref().map(|it| (words(it), &it.notes))
            )
        })
        .collect();
    assert!(failed.is_empty(), "{}", failed.join("\n"));
}

fn judged(
    found: Result<List, ListError>,
    test: impl Fn(&List) -> bool,
) -> (Result<List, ListError>, bool) {
    let is_right = found.as_ref().is_ok_and(test);
    (found, is_right)
}

#[test]
fn plain_and_numbered_lists_need_no_note() {
    let files = [
        "cat\ndog\nhorse",
        "\u{feff}cat  \r\n\r\n dog\r\nhorse\r\n",
        "cat\n\ndog\n\nhorse\n",
        "cat, dog,horse,",
        "cat;dog\thorse",
        "cat,dog\nhorse",
        "cat,\ndog,\nhorse,\n",
        "\tcat\ndog\n\t\thorse",
        "cat、dog，horse",
        "cat | dog | horse",
        "sep=;\n\"cat\";;\n\"dog\";;\n\"\"\n\"horse\";;",
        "1. cat\n2) dog\n(10) horse\n11.\n12.",
        "1.cat, 2 - dog, 3: horse",
        "1 cat\n2 dog\n3 horse",
        "1-cat\n2-dog\n3-horse",
        "1.- cat\n2.- dog\n3.- horse",
        "1.1 cat\n1.2 dog\n1.3 horse",
        "1cat\n2dog\n3horse",
        "No. 1 cat\nNo. 2 dog\nNo. 3 horse",
        "1º cat\n2º dog\n3º horse",
        "Word 1: cat\nWord 2: dog\nWord 3: horse",
        "a.cat\nb.dog\nc.horse",
        " 9. cat\n10. dog\n11. horse",
        "cat, dog, and horse.",
        "cat / dog / horse",
        "cat • dog • horse",
        "- cat\n- [dog](dog.html)\n- horse",
        "```json\n[\"cat\", \"dog\", \"horse\"]\n```",
        "cat,1.2E+05\ndog,3E+04\nhorse,7",
        "#1 cat\n#2 dog\n#3 horse",
        "[1] cat\n[2] dog\n[3] horse",
        "1a) cat\n1b) dog\n2a) horse",
        "1\tcat\n2.\tdog\n\"3\",\"horse\"",
        "1;cat\n2;dog\n3;horse",
        "a,cat\nb,dog\nc,horse",
        "a. cat\nb. dog\n3 horse",
        "a) cat\nb) \"dog\"\n\"3. horse\"",
        "i. cat\nii. dog\niii. horse",
        "I. cat\nII. dog\nIII. horse",
        "а) cat\nб) dog\nв) horse",
        "١. cat\n٢. dog\n٣. horse",
        "１．cat\n２．dog\n３．horse",
        "一、cat\n二、dog\n三、horse",
        "① cat ② dog ③ horse",
        "1. cat 2. dog 3. horse",
        "1 cat 2 dog 3 horse",
        "1. cat      3. horse\n2. dog",
        "1. cat\t3. horse\n2. dog",
        "- cat\n•\tdog\n* horse",
        "- [ ] cat\n- [x] **dog**\n- `horse`",
        "```\ncat\ndog\n---\nhorse\n```",
        "“cat”, 'dog', «horse»",
        "No;Word\n1;cat\n2;dog\n3;horse",
        "№\tСлово\n1\tcat\n2\tdog\n3\thorse",
        "word,frequency\ncat,12\ndog,7\nhorse,3",
        "cat,12345\ndog,2.5\nhorse,7",
        r#"["cat", "dog", "horse"]"#,
        r#"{"title": "Pets", "words": ["cat", "dog", "horse"]}"#,
        r#"{"farm": ["cat", "dog"], "field": ["horse"]}"#,
        "{\"word\": \"cat\"}\n{\"word\": \"dog\"}\n{\"word\": \"horse\"}",
    ];
    each(&files, |file| {
        judged(read("", file), |list| {
            words(list) == PETS && list.notes.is_empty()
        })
    });
}

#[test]
fn a_title_or_a_lone_header_is_left_out_and_named() {
    let files = [
        ("Week 3 spelling words:\n\ncat\ndog\nhorse", "Week 3"),
        ("Week 3\ncat\ndog\nhorse", "Week 3"),
        ("Week 3: Animals\ncat\ndog\nhorse", "Week 3"),
        ("My Spelling Words\ncat\ndog\nhorse", "My Spelling"),
        ("Lernwörter Klasse 2\ncat\ndog\nhorse", "Lernwörter"),
        ("Animals\n\ncat\ndog\nhorse", "Animals"),
        ("动物\n\ncat\ndog\nhorse", "动物"),
        ("Animals\n=======\ncat\ndog\nhorse", "Animals"),
        ("Animals\n1. cat\n2. dog\n3. horse", "Animals"),
        ("Animals\ncat, dog, horse", "Animals"),
        ("Animals: cat, dog, horse", "Animals"),
        ("# Animals\n\n- cat\n- dog\n\n## Large\n- horse", "Large"),
        ("Small:\ncat\ndog\nLarge:\nhorse", "Large"),
        (
            "Name: ______  Date: ____\nAnimals\n\n1. cat\n2. dog\n3. horse",
            "Name",
        ),
        ("Farm Animals\ncat\ndog\nhorse", "Farm"),
        ("=== Animals ===\ncat\ndog\nhorse", "Animals"),
        ("Name: Anna\nDate: 3 May\n\ncat\ndog\nhorse", "Anna"),
        ("1. cat\n2. dog\n\nBonus words\n3. horse", "Bonus"),
        ("cat\ndog\nhorse\n\nTest on Friday!", "Friday"),
        ("cat\ndog\nhorse\nPage 1 of 1", "Page"),
        ("Word,Count\ncat,3\ndog,2\nhorse,1\nTotal,6", "Total"),
        ("- Small\n  - cat\n  - dog\n- Large\n  - horse", "Large"),
        ("Word\ncat\ndog\nhorse", "Word"),
        ("Palabras\ncat\ndog\nhorse", "Palabras"),
        ("Animal,Legs\ncat,4\ndog,4\nhorse,4", "Animal"),
        (
            "Pets;;\nClass;3B;\n;;\n;Nr.;Wort\n;1;cat\n;2;dog\n;3;horse",
            "Class",
        ),
        ("cat 120\ndog 75\nhorse 9", "120"),
        ("A. cat\nB. dog\nC. horse", "A. cat"),
        ("11 cat\n12 dog\n13 horse", "11 cat"),
        ("Word,Clue\ncat,\n,It moos\ndog,\nhorse,", "It moos"),
        ("cat\n#N/A\ndog\nhorse", "#N/A"),
    ];
    each(&files, |(file, named)| {
        judged(read("", file), |list| {
            words(list) == PETS && list.notes.concat().contains(named)
        })
    });
}

#[test]
fn clues_are_kept() {
    let forms = [
        ("Week 5 Spelling,\n,\nWord,Clue\n", "W,\"C\""),
        ("Word,Clue\n", "W,C"),
        ("word, clue\n", "W, \"C\""),
        ("Definición;Palabra\n", "C;W"),
        ("Animal\tDescription\n", "W\tC"),
        ("Spelling word|Meaning|Level\n", "W|C|easy"),
        ("单词，提示\n", "W，C"),
        ("# Pets\n\n| Word | Clue |\n|---|:--|\n", "| W | C |"),
        ("Word - Clue\n", "W - C"),
        ("", "W,\"C\""),
        ("", "W, C"),
        ("", "C\tW"),
        ("", "7;W;C"),
        ("", "W: C"),
        ("", "W = C"),
        ("", "W:C"),
        ("", "W-C"),
        ("", "- W\n  - C"),
        ("", "W (C)"),
        ("", "W     C"),
        ("", "1.\tW – C"),
        ("Pets\n", "- **W**: C"),
    ];
    let has_clues = |list: &List| {
        words(list) == PETS
            && list
                .entries
                .iter()
                .map(|it| it.clue.as_deref())
                .eq(CLUES.map(Some))
    };
    each(&forms, |(top, form)| {
        let line = |at: usize| form.replace('C', CLUES[at]).replace('W', PETS[at]);
        judged(
            read("", format!("{top}{}", [0, 1, 2].map(line).join("\n"))),
            has_clues,
        )
    });
    let files: [&[u8]; 4] = [
        br#"{"cat": "Small pet, purrs", "dog": "Barks at the door", "horse": "You can ride it"}"#,
        br#"[{"clue": "Small pet, purrs", "word": "cat"}, {"word": "dog", "clue": "Barks at the door"},
            {"word": "horse", "clue": "You can ride it"}]"#,
        include_bytes!("pets.xlsx"),
        include_bytes!("pets.ods"),
    ];
    each(&files, |file| judged(read("", file), has_clues));
}

#[test]
fn what_belongs_to_an_entry_stays() {
    let lists: [&[&str]; 13] = [
        &["J. K. Rowling", "C. S. Lewis", "A. A. Milne", "B. Potter"],
        &["Ice cream", "pear", "fig", "plum"],
        &["Word of God", "2 fast", "3 wishes", "4 seasons"],
        &["1st grade", "2nd grade", "3rd grade", "and/or"],
        &[
            "101 Dalmatians",
            "3-D",
            "2.5 men",
            "A. Lincoln",
            "6\" nail",
            "e. coli",
        ],
        &["Star Wars: A New Hope", "Jaws", "Up"],
        &["3 blind mice", "7 dwarfs", "12 monkeys"],
        &["Apollo 11", "Area 51", "Catch 22"],
        &["cat", "word", "clue", "dog"],
        &["word", "work", "world"],
        &["name", "number", "answer"],
        &["ice cream", "cat", "mother-in-law", "(s)he"],
        &[
            "a stitch in time saves nine",
            "look before you leap",
            "better late than never",
        ],
    ];
    each(&lists, |list| {
        judged(read("", list.join("\n")), |found| words(found) == *list)
    });
    let quoted = read("", "pear; \"Paris, \"\"Texas\"\"\"").unwrap();
    assert_eq!(words(&quoted), ["pear", "Paris, \"Texas\""]);
    let ragged = read("", "1. Ice cream;Käse\n2. hot dog").unwrap();
    assert_eq!(words(&ragged), ["Ice cream", "Käse", "hot dog"]);
    let rows = read("", "cat, word, dog\nhen, cow, ice cream").unwrap();
    assert_eq!(
        words(&rows),
        ["cat", "word", "dog", "hen", "cow", "ice cream"]
    );
}

#[test]
fn what_is_ambiguous_is_refused_with_the_flag_that_settles_it() {
    let cases = [
        ("cat dog horse", "--separator space"),
        ("cat,gato\ndog,perro\nhorse,caballo", "--column 1"),
        ("gato\tcat\nperro\tdog\ncaballo\thorse", "--column B"),
        (
            "Spanish;English\nGato;cat\nPerro;dog\nCaballo;horse",
            "--column english",
        ),
        ("cat,dog\nhorse,", "--column all"),
        ("Small: cat, dog\nLarge: horse, horse", "--column 2"),
    ];
    each(&cases, |(file, flags)| {
        let flag = flags.split(' ').next().unwrap();
        let is_refused = read("", file).is_err_and(|error| error.to_string().contains(flag));
        judged(read(flags, file), |list| {
            is_refused && words(list).starts_with(&PETS)
        })
    });
    let book = include_bytes!("two-sheets.xlsx");
    assert!(
        read("", book)
            .unwrap_err()
            .to_string()
            .contains(r#""Pets", "Fruit"; pick one with --sheet"#)
    );
    assert_eq!(
        words(&read("--sheet fruit", book).unwrap()),
        ["fig", "pear"]
    );
    assert_eq!(words(&read("--sheet 1", book).unwrap()), PETS);
}

#[test]
fn flags_overrule_what_is_inferred() {
    let first = |flags, file| read(flags, file).unwrap().entries.remove(0).word;
    assert_eq!(first("--first-line 1", "Paris\n\nRome\nOslo"), "Paris");
    assert_eq!(first("--first-line 2", "pets\ncat\ndog"), "cat");
    assert_eq!(
        first("--separator none", "figs, dried\npears"),
        "figs, dried"
    );
    assert_eq!(first("--separator /", "cat/dog"), "cat");
    assert_eq!(first("--column word", "word\ncat\ndog"), "cat");
}

#[test]
fn an_entry_has_its_line_and_its_theme() {
    let file = "Theme,Word,Clue\nPets,cat,\"Two\nlines\"\n,dog,\n\nFruit,,\n,fig,\n";
    let list = read("", file).unwrap();
    let found = list
        .entries
        .iter()
        .map(|it| (it.line, it.theme.as_deref().unwrap(), &*it.word));
    assert!(
        found.eq([(2, "Pets", "cat"), (4, "Pets", "dog"), (7, "Fruit", "fig")]),
        "{list:?}"
    );
    let sheet = read("", include_bytes!("pets.xlsx")).unwrap();
    assert_eq!(
        (sheet.title.as_deref(), sheet.entries[0].line),
        (Some("Week 5 Spelling"), 5)
    );
}

#[test]
fn spaces_part_the_words_of_a_game_without_phrases() {
    let files = [
        "crane slate\nabout other",
        "crane,slate\nabout,other",
        "Words\ncrane\nslate\nabout\nother",
        "crane 9\nslate 8\nabout 7\nother 6",
        "Five letter answers\ncrane\nslate\nabout\nother",
    ];
    let reader = reader("").of_single_words();
    each(&files, |file| {
        judged(reader.parse(file.as_bytes(), false), |list| {
            words(list) == ["crane", "slate", "about", "other"]
        })
    });
    assert_eq!(
        words(&reader.parse(b"10007,10009\n3-2=1", false).unwrap()),
        ["10007", "10009", "3-2=1"]
    );
}

#[test]
fn a_fault_is_named() {
    let cases: [(&str, &[u8], &str); 9] = [
        ("", b"No,Word,Clue\n", "empty"),
        ("", b" \n,;\n", "empty"),
        (
            "",
            b"Word,Clue\ncat,\"a pet\ndog,barks\n",
            "line 2: a quote",
        ),
        ("", b"[\"cat\", \"dog\",]", "JSON"),
        ("", b"{\\rtf1\\ansi cat}", "RTF"),
        ("", b"PK\x03\x04word/document.xml", "save the list as"),
        ("", b"c\0a\0t\0", "--encoding utf-16le"),
        (
            "--column term",
            b"Word,Clue\ncat,pet",
            "1 (\"Word\"), 2 (\"Clue\")",
        ),
        ("--column 3", b"cat,pet", "--column 3"),
    ];
    each(&cases, |(flags, file, cause)| {
        let found = read(flags, file);
        let is_named = found
            .as_ref()
            .is_err_and(|error| error.to_string().contains(cause));
        (found, is_named)
    });
}

#[test]
fn an_old_encoding_is_detected_and_named() {
    let polish = read(
        "",
        b"\xbf\xf3\xb3w\n\x9frebi\xea\n\xb3o\x9c\nw\xb9\xbf\nko\xf1\n",
    )
    .unwrap();
    assert_eq!(words(&polish), ["żółw", "źrebię", "łoś", "wąż", "koń"]);
    assert!(polish.notes[0].contains("windows-1250"));
    let russian = read(
        "",
        b"\xea\xee\xf8\xea\xe0\n\xf1\xee\xe1\xe0\xea\xe0\n\xeb\xee\xf8\xe0\xe4\xfc",
    )
    .unwrap();
    assert_eq!(words(&russian), ["кошка", "собака", "лошадь"]);
    let named = read("--encoding shift_jis", b"\x82\xcb\x82\xb1").unwrap();
    assert_eq!((words(&named), named.notes.len()), (vec!["ねこ"], 0));
}
