//! Reads PDFs with Poppler's tools. Each function gives `None` if they are not installed.

use std::process::Command;

pub fn run(tool: &str, flags: &[&str], pdf: &[u8]) -> Option<String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pdf).unwrap();
    let to_stdout = (tool == "pdftotext").then_some("-");
    let output = Command::new(tool)
        .args(flags)
        .arg(file.path())
        .args(to_stdout)
        .output();
    let output = output
        .inspect_err(|error| eprintln!("{tool}: {error}"))
        .ok()?;
    // Poppler remarks on a blank page.
    let complaints = String::from_utf8_lossy(&output.stderr).replace("no word list\n", "");
    assert_eq!(complaints, "");
    Some(String::from_utf8(output.stdout).unwrap())
}

/// The text of each page, without the marks of direction that Poppler adds.
pub fn pages(pdf: &[u8], flags: &[&str]) -> Option<Vec<String>> {
    let text =
        run("pdftotext", flags, pdf)?.replace(|c| ('\u{202a}'..='\u{202c}').contains(&c), "");
    Some(text.split_terminator('\x0c').map(String::from).collect())
}

#[derive(Debug)]
pub struct Word {
    pub text: String,
    pub left: f32,
    pub right: f32,
    pub bottom: f32,
    /// In points, if it is in DejaVu Sans.
    pub size: f32,
}

/// The words of each page.
pub fn words(pdf: &[u8]) -> Option<Vec<Vec<Word>>> {
    const LINE_HEIGHT: f32 = 1.164;
    let html = run("pdftotext", &["-bbox"], pdf)?;
    let document = roxmltree::Document::parse(&html[html.find("<html").unwrap()..]).unwrap();
    let word = |node: roxmltree::Node| {
        let [left, right, top, bottom] = ["xMin", "xMax", "yMin", "yMax"]
            .map(|name| node.attribute(name).unwrap().parse::<f32>().unwrap());
        let text = node.text().unwrap_or_default().into();
        Word {
            text,
            left,
            right,
            bottom,
            size: (bottom - top) / LINE_HEIGHT,
        }
    };
    let pages = document.descendants().filter(|it| it.has_tag_name("page"));
    Some(
        pages
            .map(|page| {
                page.children()
                    .filter(|it| it.is_element())
                    .map(word)
                    .collect()
            })
            .collect(),
    )
}
