use std::str::FromStr;

/// The value of a flag written `WxH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// Columns.
    pub width: u16,
    /// Rows.
    pub height: u16,
}

/// The value of a flag written `X,Y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// The column, from 0.
    pub x: u16,
    /// The row, from 0.
    pub y: u16,
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        pair(text, &['x', 'X', '×'])
            .map(|(width, height)| Self { width, height })
            .ok_or("expected a width and a height below 65536, such as 30x16")
    }
}

impl FromStr for Point {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        pair(text, &[','])
            .map(|(x, y)| Self { x, y })
            .ok_or("expected a column and a row from 0 to 65535, such as 4,2")
    }
}

fn pair(text: &str, separators: &[char]) -> Option<(u16, u16)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}
