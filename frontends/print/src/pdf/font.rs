//! Embeds the glyphs of a font that a document uses, with the text that each stands for.

use std::collections::BTreeMap;
use std::io::Write;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Name, Rect, Ref, Str};
use rustybuzz::ttf_parser::{GlyphId, name_id};
use subsetter::GlyphRemapper;

use super::file::File;
use crate::typeface::Glyph;
use crate::{Error, Typeface};

const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

#[derive(Clone, Default)]
pub(super) struct Subset {
    codes: GlyphRemapper,
    letters: BTreeMap<u16, char>,
}

impl Subset {
    /// The glyph's code in the document, and whether a reader will take it for the right letter.
    pub fn code(&mut self, glyph: &Glyph) -> (u16, bool) {
        let code = self.codes.remap(glyph.id);
        let is_known = |letter| *self.letters.entry(code).or_insert(letter) == letter;
        (code, glyph.letter.is_some_and(is_known))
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
        let face = typeface.face(font);
        let is_cff = face.tables().glyf.is_none();
        let mut names = face
            .names()
            .into_iter()
            .filter(|it| it.name_id == name_id::POST_SCRIPT_NAME);
        let name = names
            .find_map(|it| it.to_string())
            .unwrap_or("Font".to_owned());
        // Six capitals and a plus mark a subset.
        let name = format!("PRLOU{}+{name}", char::from(b'A' + font as u8));
        let name = Name(name.as_bytes());
        let scaled = |units: i16| 1000.0 * f32::from(units) / face.units_per_em() as f32;

        let program =
            subsetter::subset(&typeface.fonts[font], 0, &self.codes).map_err(|_| Error::Font)?;
        let program = file.add_stream(&program, is_cff.then_some(Name(b"OpenType")))?;
        let descriptor = file.add(|chunk, id| {
            let bounds = face.global_bounding_box();
            let [left, bottom, right, top] =
                [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
            let mut descriptor = chunk.font_descriptor(id);
            descriptor
                .name(name)
                .flags(FontFlags::SYMBOLIC)
                .bbox(Rect::new(left, bottom, right, top))
                .italic_angle(face.italic_angle())
                .ascent(scaled(face.ascender()))
                .descent(scaled(face.descender()))
                .cap_height(scaled(face.capital_height().unwrap_or(face.ascender())))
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
            let width = |id| scaled(face.glyph_hor_advance(GlyphId(id)).unwrap_or(0) as i16);
            glyphs
                .widths()
                .consecutive(0, self.codes.remapped_gids().map(width));
        })?;
        let mut letters = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        self.letters
            .iter()
            .for_each(|(&code, &letter)| letters.pair(code, letter));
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
