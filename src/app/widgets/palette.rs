//! The colours of the light and the dark window, each also with high contrast.

use iced::{Color, color};

pub struct Palette {
    pub background: Color,
    /// Cards, dialogs and menus.
    pub surface: Color,
    /// Recessed controls, and whatever is hovered.
    pub sunken: Color,
    pub border: Color,
    pub text: Color,
    pub muted: Color,
    pub disabled: Color,
    pub accent: Color,
    pub on_accent: Color,
    /// The background of what is selected.
    pub selected: Color,
    pub warning: Color,
    /// Marks a win, and the leader.
    pub trophy: Color,
    /// Laid over the window behind a dialog.
    pub scrim: Color,
}

pub const LIGHT: Palette = Palette {
    background: color!(0xf1ede5),
    surface: color!(0xfdfcf9),
    sunken: color!(0xeae5db),
    border: color!(0xdad3c6),
    text: color!(0x29251f),
    muted: color!(0x6a6257),
    disabled: color!(0xb0a99d),
    accent: color!(0x1f6f5c),
    on_accent: color!(0xffffff),
    selected: color!(0xe0eee7),
    warning: color!(0xb03a1a),
    trophy: color!(0xb27a00),
    scrim: color!(0x2a2118, 0.5),
};

pub const DARK: Palette = Palette {
    background: color!(0x1c1b19),
    surface: color!(0x292725),
    sunken: color!(0x373431),
    border: color!(0x45413c),
    text: color!(0xeee9e0),
    muted: color!(0xaba397),
    disabled: color!(0x6b665e),
    accent: color!(0x6cc4a8),
    on_accent: color!(0x10241e),
    selected: color!(0x2a3f38),
    warning: color!(0xf59578),
    trophy: color!(0xf2c14e),
    scrim: color!(0x000000, 0.62),
};

pub const CONTRAST_LIGHT: Palette = Palette {
    background: color!(0xffffff),
    surface: color!(0xffffff),
    sunken: color!(0xe4e4e4),
    border: color!(0x000000),
    text: color!(0x000000),
    muted: color!(0x1c1c1c),
    disabled: color!(0x767676),
    accent: color!(0x004d3b),
    on_accent: color!(0xffffff),
    selected: color!(0xd3f5e6),
    warning: color!(0x8a1500),
    trophy: color!(0x6b4a00),
    scrim: color!(0x000000, 0.7),
};

pub const CONTRAST_DARK: Palette = Palette {
    background: color!(0x000000),
    surface: color!(0x000000),
    sunken: color!(0x2b2b2b),
    border: color!(0xffffff),
    text: color!(0xffffff),
    muted: color!(0xeaeaea),
    disabled: color!(0x8c8c8c),
    accent: color!(0x7dffd4),
    on_accent: color!(0x000000),
    selected: color!(0x073427),
    warning: color!(0xffb199),
    trophy: color!(0xffe066),
    scrim: color!(0x000000, 0.8),
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_text_has_the_contrast_that_wcag_asks_for() {
        let palettes = [LIGHT, DARK, CONTRAST_LIGHT, CONTRAST_DARK];
        for (p, least) in palettes.iter().zip([4.5, 4.5, 7.0, 7.0]) {
            for text in [p.text, p.muted, p.accent, p.warning] {
                for background in [p.background, p.surface, p.sunken, p.selected] {
                    assert!(
                        text.relative_contrast(background) >= least,
                        "{text} on {background}"
                    );
                }
            }
            assert!(p.on_accent.relative_contrast(p.accent) >= least);
        }
    }
}
