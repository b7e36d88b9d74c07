//! Text as outlines, and the fonts that each language needs.

use std::sync::{Once, OnceLock, PoisonError};

use iced::Font;
use iced::advanced::graphics::text::cosmic_text::{
    Buffer, CacheKeyFlags, Command, FontSystem, LayoutGlyph, Metrics, Shaping, SwashCache,
};
use iced::advanced::graphics::text::{font_system, to_attributes};
use tiny_skia::{Path, PathBuilder};

use crate::text::{Language, say};

/// The built-in font. Chinese and Japanese come from the system's fonts.
pub const FONT: Font = Font::with_name("Fira Sans");

fn with_font_system<T>(work: impl FnOnce(&mut FontSystem) -> T) -> T {
    let fonts = font_system().write();
    work(fonts.unwrap_or_else(PoisonError::into_inner).raw())
}

fn layout_text(fonts: &mut FontSystem, text: &str, size: f32) -> Buffer {
    // Hinting is slow, and useless for text that is not aligned to pixels.
    let font = to_attributes(FONT).cache_key_flags(CacheKeyFlags::DISABLE_HINTING);
    let mut line = Buffer::new_empty(Metrics::new(size, size));
    line.set_text(fonts, text, &font, Shaping::Advanced, None);
    line
}

fn shape_glyphs(text: &str) -> Vec<LayoutGlyph> {
    let line = with_font_system(|fonts| layout_text(fonts, text, 14.0));
    let glyphs = line.layout_runs().flat_map(|run| run.glyphs);
    glyphs.cloned().collect()
}

/// The outline of a text's first line, in pixels, centred on the origin.
pub fn text_outline(text: &str, size: f32) -> Option<Path> {
    with_font_system(|fonts| {
        let (line, mut cache) = (layout_text(fonts, text, size), SwashCache::new());
        let (run, mut path) = (line.layout_runs().next()?, PathBuilder::new());
        for glyph in run.glyphs {
            let (x, y) = (glyph.x - run.line_w / 2.0, run.line_y - size / 2.0);
            let key = glyph.physical((0.0, 0.0), 1.0).cache_key;
            for command in cache.get_outline_commands(fonts, key).unwrap_or_default() {
                match command {
                    Command::MoveTo(to) => path.move_to(x + to.x, y - to.y),
                    Command::LineTo(to) => path.line_to(x + to.x, y - to.y),
                    Command::QuadTo(a, to) => path.quad_to(x + a.x, y - a.y, x + to.x, y - to.y),
                    Command::CurveTo(a, b, to) => {
                        path.cubic_to(x + a.x, y - a.y, x + b.x, y - b.y, x + to.x, y - to.y)
                    }
                    Command::Close => path.close(),
                }
            }
        }
        path.finish()
    })
}

/// Whether some font can show the language. Call it before any text is shown.
pub fn has_font_for(language: Language) -> bool {
    static PREPARED: Once = Once::new();
    static FOUND: [OnceLock<bool>; Language::COUNT] = [const { OnceLock::new() }; _];
    // A name or a comment may be Chinese in any language.
    PREPARED.call_once(fill_glyph_cache);
    *FOUND[language as usize].get_or_init(|| has_glyphs(&say!(language, "own-name")))
}

/// Chinese characters have other forms in Taiwan and in Japan, and the fonts go by the locale.
pub fn use_character_forms_of(language: Language) {
    let has_own_forms =
        say!(language, "own-name").contains(|c| ('\u{4e00}'..='\u{9fff}').contains(&c));
    if has_own_forms && with_font_system(|fonts| fonts.locale() != language.locale()) {
        with_font_system(|fonts| {
            *fonts =
                FontSystem::new_with_locale_and_db(language.locale().into(), fonts.db().clone())
        });
        fill_glyph_cache();
    }
}

fn has_glyphs(text: &str) -> bool {
    shape_glyphs(text).iter().all(|glyph| glyph.glyph_id != 0)
}

/// harfrust 0.3 mistakes an unused slot of its cache for a hit on the glyphs 0x7f80 to 0x7fff,
/// and gives them no width. 胜 is one of them in Noto. This uses every slot.
fn fill_glyph_cache() {
    if has_glyphs("中") {
        shape_glyphs(&('\u{4e00}'..).take(1_200).collect::<String>());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs a Chinese font"]
    fn every_common_character_has_a_width() {
        assert!(has_font_for(Language::Chinese));
        // The affected characters come first, before others can fill their cache slots.
        for character in ('\u{8080}'..='\u{81ff}').chain('\u{4e00}'..='\u{9fa5}') {
            assert!(
                shape_glyphs(&character.to_string())[0].w > 0.0,
                "{character}"
            );
        }
    }
}
