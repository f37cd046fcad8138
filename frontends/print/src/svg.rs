//! Pages as one SVG picture.

use std::fmt::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use parlour_text::Weight;
use tiny_skia::{PathSegment, Point};

use crate::page::{Mark, Text};
use crate::{Pages, Typeface};

impl Pages {
    /// The pages one below the other, as SVG.
    ///
    /// The text is left to the viewer to draw, so no letter is refused. The caller's font, if the
    /// typeface has one, is embedded whole.
    pub fn svg(&self, typeface: &Typeface) -> String {
        let mut svg = String::new();
        self.write_svg(&mut svg, typeface)
            .expect("a string takes any text");
        svg
    }

    fn write_svg(&self, svg: &mut String, typeface: &Typeface) -> fmt::Result {
        let (width, page_height) = self.paper.size();
        let height = page_height * self.iter().count() as f32;
        writeln!(
            svg,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"Puzzle, 'DejaVu Sans', Verdana, sans-serif\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\">\n<title>{}</title>",
            Escaped(&self.title)
        )?;
        if let Some(font) = typeface.own_font() {
            let source = format!(
                "url(data:font/sfnt;base64,{})",
                BASE64_STANDARD.encode(font.bytes())
            );
            writeln!(
                svg,
                "<style>@font-face {{ font-family: Puzzle; src: {source} }}</style>"
            )?;
        }
        writeln!(
            svg,
            "<rect width=\"{width}\" height=\"{height}\" fill=\"white\"/>"
        )?;
        for (number, page) in self.iter().enumerate() {
            writeln!(
                svg,
                "<g transform=\"translate(0 {})\">",
                number as f32 * page_height
            )?;
            page.iter().try_for_each(|mark| write_mark(svg, mark))?;
            writeln!(svg, "</g>")?;
        }
        writeln!(svg, "</svg>")
    }
}

fn write_mark(svg: &mut String, mark: &Mark) -> fmt::Result {
    let colour = |grey: f32| format!("#{0:02x}{0:02x}{0:02x}", (grey * 255.0) as u8);
    match mark {
        Mark::Text(text) => {
            let Text {
                line,
                x,
                baseline,
                size,
                ..
            } = text;
            let fill = colour(text.grey);
            write!(
                svg,
                "<text x=\"{x:.2}\" y=\"{baseline:.2}\" font-size=\"{size:.2}\" fill=\"{fill}\""
            )?;
            let before = if line.is_rtl() {
                1.0 - text.anchor
            } else {
                text.anchor
            };
            for (applies, attribute) in [
                (line.is_rtl(), "direction=\"rtl\""),
                (before == 0.5, "text-anchor=\"middle\""),
                (before == 1.0, "text-anchor=\"end\""),
                (line.weight() == Weight::Bold, "font-weight=\"bold\""),
            ] {
                if applies {
                    write!(svg, " {attribute}")?;
                }
            }
            writeln!(svg, ">{}</text>", Escaped(line.text()))
        }
        Mark::Stroke { path, width, grey } => {
            svg.push_str("<path d=\"");
            for segment in path.segments() {
                let (command, points): (_, &[Point]) = match segment {
                    PathSegment::MoveTo(to) => ('M', &[to]),
                    PathSegment::LineTo(to) => ('L', &[to]),
                    PathSegment::QuadTo(a, to) => ('Q', &[a, to]),
                    PathSegment::CubicTo(a, b, to) => ('C', &[a, b, to]),
                    PathSegment::Close => ('Z', &[]),
                };
                svg.push(command);
                points
                    .iter()
                    .try_for_each(|Point { x, y }| write!(svg, "{x:.2},{y:.2} "))?;
            }
            let colour = colour(*grey);
            writeln!(
                svg,
                "\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width:.2}\"/>"
            )
        }
    }
}

/// Text that XML reads as nothing but text.
struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(' '),
            _ => f.write_char(c),
        })
    }
}
