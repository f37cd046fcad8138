//! Markdown's nested lists and links.

use super::labels::Label;
use super::table::has_letters;

/// The same lines with no item inside another. An item with several beneath it becomes a heading.
/// Where each has only one, that becomes its clue.
pub fn flattened(text: &str) -> Option<String> {
    let lines = Vec::from_iter(text.lines());
    let item = |at: usize| {
        let line = lines.get(at)?;
        let label =
            Label::of(line.trim()).filter(|label| label.is_certain && has_letters(label.rest))?;
        Some((line.len() - line.trim_start().len(), label))
    };
    // Numbers that are set flush right are indented too, so a child has a bullet or another count.
    let is_child = |at: usize, parent: usize| {
        item(at)
            .zip(item(parent))
            .is_some_and(|((own, child), (its, parent))| {
                own > its && (child.number.is_none() || parent.number.is_none())
            })
    };
    let parents = Vec::from_iter((0..lines.len()).filter(|&at| is_child(at + 1, at)));
    let are_headings = parents.iter().any(|&at| is_child(at + 2, at));
    parents.first()?;

    let mut flat = Vec::from_iter(lines.iter().map(|&line| line.to_owned()));
    for at in parents {
        if are_headings {
            flat[at] = format!("# {}", item(at)?.1.rest);
        } else {
            flat[at] = format!("{} – {}", lines[at], item(at + 1)?.1.rest);
            flat[at + 1].clear();
        }
    }
    Some(flat.join("\n"))
}

/// The text of a link such as `[dog](dog.html)`.
pub fn link_text(text: &str) -> Option<&str> {
    Some(
        text.strip_prefix('[')?
            .strip_suffix(')')?
            .split_once("](")?
            .0,
    )
}
