//! Embeds the glyphs of a font that a document uses, with the text that each stands for.

use std::collections::BTreeMap;
use std::io::Write;

use parlour_text::FontError;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::file::File;
use crate::{Error, Typeface};

const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

#[derive(Clone, Default)]
pub(super) struct Subset {
    codes: GlyphRemapper,
    letters: BTreeMap<u16, String>,
}

impl Subset {
    /// The glyph's code in the document.
    pub fn code(&mut self, glyph: u16) -> u16 {
        self.codes.remap(glyph)
    }

    /// Lets a glyph stand for `text`, and tells whether it does: it keeps the first that it is given.
    pub fn map(&mut self, glyph: u16, text: &str) -> bool {
        let code = self.code(glyph);
        self.letters.entry(code).or_insert_with(|| text.into()) == text
    }

    /// Writes the font, unless none of it is used.
    pub fn embed(
        &self,
        file: &mut File<impl Write>,
        typeface: &Typeface,
        font: usize,
    ) -> Result<Option<Ref>, Error> {
        if self.codes.num_gids() <= 1 {
            return Ok(None);
        }
        let face = &typeface.fonts()[font];
        let is_cff = face.is_cff();
        let name = face.postscript_name().unwrap_or("Font".to_owned());
        // Six capitals and a plus mark a subset.
        let name = format!("PRLOU{}+{name}", char::from(b'A' + font as u8));
        let name = Name(name.as_bytes());
        let scaled = |ems: f32| 1000.0 * ems;

        let program = subsetter::subset(face.bytes(), 0, &self.codes).map_err(|_| FontError)?;
        let program = file.add_stream(&program, is_cff.then_some(Name(b"OpenType")))?;
        let descriptor = file.add(|chunk, id| {
            let metrics = face.metrics();
            let [left, bottom, right, top] = metrics.bounds.map(scaled);
            let mut descriptor = chunk.font_descriptor(id);
            descriptor
                .name(name)
                .flags(FontFlags::SYMBOLIC)
                .bbox(Rect::new(left, bottom, right, top))
                .italic_angle(metrics.italic_angle)
                .ascent(scaled(metrics.ascent))
                .descent(scaled(metrics.descent))
                .cap_height(scaled(metrics.cap_height))
                .stem_v(90.0);
            if is_cff {
                descriptor.font_file3(program);
            } else {
                descriptor.font_file2(program);
            }
        })?;
        let glyphs = file.add(|chunk, id| {
            let mut glyphs = chunk.cid_font(id);
            glyphs.subtype(if is_cff {
                CidFontType::Type0
            } else {
                CidFontType::Type2
            });
            glyphs
                .base_font(name)
                .system_info(IDENTITY)
                .font_descriptor(descriptor);
            if !is_cff {
                glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
            }
            let width = |id| scaled(face.advance(id));
            glyphs
                .widths()
                .consecutive(0, self.codes.remapped_gids().map(width));
        })?;
        let mut letters = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        self.letters
            .iter()
            .for_each(|(&code, text)| letters.pair_with_multiple(code, text.chars()));
        let letters = file.add_stream(&letters.finish(), None)?;
        let font = file.add(|chunk, id| {
            let mut font = chunk.type0_font(id);
            font.base_font(name)
                .encoding_predefined(Name(b"Identity-H"));
            font.descendant_font(glyphs).to_unicode(letters);
        })?;
        Ok(Some(font))
    }
}
