//! Chinese, which comes from the system's fonts.

use std::sync::LazyLock;

use iced::advanced::graphics::text::cosmic_text::{Attrs, Buffer, LayoutGlyph, Metrics, Shaping};
use iced::advanced::graphics::text::font_system;

fn shaped(text: &str) -> Vec<LayoutGlyph> {
    let Ok(mut fonts) = font_system().write() else {
        return Vec::new();
    };
    let mut line = Buffer::new(fonts.raw(), Metrics::new(14.0, 14.0));
    line.set_text(fonts.raw(), text, &Attrs::new(), Shaping::Advanced, None);
    line.layout_runs()
        .flat_map(|run| run.glyphs)
        .cloned()
        .collect()
}

/// Whether any font on the system can show Chinese. It must be asked before any is shown.
pub fn has_chinese_font() -> bool {
    static FOUND: LazyLock<bool> = LazyLock::new(|| {
        // Only Simplified Chinese has these forms.
        let is_found = shaped("对战").iter().all(|glyph| glyph.glyph_id != 0);
        if is_found {
            // harfrust 0.3 mistakes an unused slot of its cache for a hit on the glyphs 0x7f80 to
            // 0x7fff, and gives them no width. 胜 is one of them in Noto. This uses every slot.
            shaped(&('\u{4e00}'..).take(1_200).collect::<String>());
        }
        is_found
    });
    *FOUND
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs a Chinese font"]
    fn every_common_character_has_a_width() {
        assert!(has_chinese_font());
        // The ones that were without come first, before others can fill their slots.
        for character in ('\u{8080}'..='\u{81ff}').chain('\u{4e00}'..='\u{9fa5}') {
            assert!(shaped(&character.to_string())[0].w > 0.0, "{character}");
        }
    }
}
