//! One font file: its glyphs, their outlines, and its measures.

use std::sync::{Arc, Mutex, PoisonError};

use harfrust::{Buffer, Direction, Feature, Script, ShapeOptions, ShapePlan, ShaperFont, Tag};
use skrifa::font::name::NameId;
use skrifa::font::{Blob, Kind};
use skrifa::raw::TableProvider;
use skrifa::{DrawMemory, GlyphId, PathSink, ScalerFont};
use tiny_skia_path::{Path, PathBuilder, Transform};

/// A TrueType or OpenType font, or the first of a collection. Clones share the file.
#[derive(Clone)]
pub struct Font {
    file: Blob,
    parsed: skrifa::Font,
    /// Planning takes far longer than shaping a word, so each plan is kept.
    plans: Arc<Mutex<Vec<Plan>>>,
}

type Plan = ((Direction, Option<Script>), Arc<ShapePlan>);

/// A file that cannot be used as a font.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a TrueType or OpenType font with outlines that can be embedded")]
pub struct FontError;

/// The measures of a whole font, with y upward from the baseline.
#[derive(Clone, Copy, Debug)]
pub struct Metrics {
    /// The left, bottom, right and top of a box that holds any glyph.
    pub bounds: [f32; 4],
    /// The top of a line.
    pub ascent: f32,
    /// The bottom of a line, which is negative.
    pub descent: f32,
    /// The top of a capital.
    pub cap_height: f32,
    /// The slant, in degrees anticlockwise from upright.
    pub italic_angle: f32,
}

impl Font {
    /// Reads a user's font.
    ///
    /// # Errors
    /// If it is no font, or has only pictures for glyphs.
    pub fn new(file: Vec<u8>) -> Result<Self, FontError> {
        Self::parse(file.into())
    }

    /// Reads a font that is part of the program.
    ///
    /// # Panics
    /// If [`Font::new`] would refuse it.
    pub fn embedded(file: &'static [u8]) -> Self {
        Self::parse(file.into()).expect("a valid embedded font")
    }

    fn parse(file: Blob) -> Result<Self, FontError> {
        let parsed = skrifa::Font::new(file.clone(), 0).ok_or(FontError)?;
        let Kind::Sfnt(tables, _) = parsed.kind() else {
            return Err(FontError);
        };
        let has_measures = tables.head().is_ok() && tables.hhea().is_ok() && tables.maxp().is_ok();
        let has_outlines = tables.glyf().is_ok() || tables.cff().is_ok();
        if !has_measures || !has_outlines || tables.colr().is_ok() {
            return Err(FontError);
        }
        let plans = Arc::default();
        Ok(Self {
            file,
            parsed,
            plans,
        })
    }

    /// The whole file.
    pub fn bytes(&self) -> &[u8] {
        &self.file
    }

    /// Whether its outlines are PostScript's, in a `CFF ` table, and not TrueType's.
    pub fn is_cff(&self) -> bool {
        self.parsed.tables().glyf().is_err()
    }

    /// The name by which a PDF knows it.
    pub fn postscript_name(&self) -> Option<String> {
        let name = self.parsed.names().get(NameId::POSTSCRIPT_NAME)?;
        Some(name.english_or_first()?.name().to_string())
    }

    /// The measures that hold for every glyph.
    pub fn metrics(&self) -> Metrics {
        let metrics = self.parsed.metrics().scaled_f32(1.0);
        let (bounds, line) = (metrics.bounds(), metrics.h_line());
        let ascent = line.map_or(bounds.y_max, |line| line.ascender);
        let italic_angle = self.parsed.style_metrics().italic_angle;
        Metrics {
            bounds: [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max],
            ascent,
            descent: line.map_or(bounds.y_min, |line| line.descender),
            cap_height: metrics.cap_height().unwrap_or(ascent),
            italic_angle: italic_angle.map_or(0.0, |angle| angle.to_f32()),
        }
    }

    /// The glyph of a character's plain form. Glyph 0 is what the font shows when it has none.
    pub fn glyph(&self, character: char) -> Option<u16> {
        let id = self.parsed.charmap().map_unicode(character)?;
        u16::try_from(id.to_u32()).ok().filter(|&id| id != 0)
    }

    /// How far a glyph moves the pen, before any kerning.
    pub fn advance(&self, glyph: u16) -> f32 {
        self.ems(self.parsed.glyph_metrics().h_advance(GlyphId::from(glyph)))
    }

    /// A glyph's outline, with y downward from the baseline. A space has none.
    pub fn outline(&self, glyph: u16) -> Option<Path> {
        let scaler = ScalerFont::unhinted(self.parsed.clone(), None);
        let mut pen = Pen(PathBuilder::new());
        let outline = scaler.outline(GlyphId::from(glyph))?;
        outline.draw(DrawMemory::Scratch, &mut pen).ok()?;
        let unit = self.ems(1.0);
        pen.0
            .finish()?
            .transform(Transform::from_scale(unit, -unit))
    }

    /// The glyphs for a run of one script and direction, from left to right.
    pub(crate) fn shape(&self, run: &str, is_rtl: bool) -> Buffer {
        let direction = match is_rtl {
            true => Direction::RightToLeft,
            false => Direction::LeftToRight,
        };
        let mut buffer = Buffer::new();
        buffer.push_str(run);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        // A child should see each letter of the word to look for.
        let no_ligatures = [Feature::new(Tag::new(b"liga"), 0, ..)];
        let plan = self.plan((direction, buffer.script()), &no_ligatures);
        let options = ShapeOptions::new()
            .features(&no_ligatures)
            .plan(Some(&plan));
        harfrust::shape(&ShaperFont::new(&self.parsed), &mut buffer, options)
            .expect("the plan is for this buffer");
        buffer
    }

    fn plan(&self, key: (Direction, Option<Script>), features: &[Feature]) -> Arc<ShapePlan> {
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, plan)) = plans.iter().find(|plan| plan.0 == key) {
            return plan.clone();
        }
        let plan = Arc::new(ShapePlan::new(&self.parsed, key.0, key.1, None, features));
        plans.push((key, plan.clone()));
        plan
    }

    pub(crate) fn ems(&self, font_units: f32) -> f32 {
        font_units / f32::from(self.parsed.units_per_em())
    }
}

struct Pen(PathBuilder);

impl PathSink for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
