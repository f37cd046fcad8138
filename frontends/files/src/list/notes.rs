//! What the user is told about a list.

/// More than these would scroll the first away, so the rest are only counted.
const MAX_NOTES: usize = 30;

#[derive(Default)]
pub struct Notes {
    told: Vec<String>,
    untold: usize,
}

impl Notes {
    pub fn add(&mut self, note: String) {
        if self.told.len() < MAX_NOTES {
            self.told.push(note);
        } else {
            self.untold += 1;
        }
    }

    /// A note on some text of a line.
    pub fn on(&mut self, line: usize, text: &str, remark: &str) {
        self.add(format!("line {line}: {} {remark}", quote(text)));
    }

    pub fn finish(mut self) -> Vec<String> {
        if self.untold > 0 {
            self.told.push(format!("and {} more notes", self.untold));
        }
        self.told
    }
}

/// As much of a text as a message can quote.
pub fn quote(text: &str) -> String {
    let shown = |sign: char| if sign.is_control() { ' ' } else { sign };
    let start: String = text.chars().take(60).map(shown).collect();
    let more = if text.chars().nth(60).is_some() {
        "…"
    } else {
        ""
    };
    format!("\"{start}{more}\"")
}
