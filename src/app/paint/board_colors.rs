//! The colours of each board theme.

use super::painter::Rgba;
use crate::store::BoardTheme;

pub struct BoardColors {
    /// The wood's grain varies between this colour and `darkest`.
    pub lightest: [u8; 3],
    pub darkest: [u8; 3],
    pub line: Rgba,
    pub dot: Rgba,
    pub label: Rgba,
    /// Pixels added to the line width: an even number, so that lines stay centred.
    pub extra_width: u32,
}

impl BoardColors {
    pub const KAYA: Self = Self {
        lightest: [241, 208, 143],
        darkest: [184, 128, 62],
        line: Rgba(0x3a2610d8),
        dot: Rgba(0x44301aff),
        label: Rgba(0x4e3414f0),
        extra_width: 0,
    };
    const WALNUT: Self = Self {
        lightest: [198, 156, 114],
        darkest: [122, 80, 50],
        line: Rgba(0x24140ae0),
        dot: Rgba(0x24140aff),
        label: Rgba(0x1c0f06ff),
        extra_width: 0,
    };
    const CELADON: Self = Self {
        lightest: [184, 211, 191],
        darkest: [158, 191, 172],
        line: Rgba(0x1f3d33d0),
        dot: Rgba(0x28473cff),
        label: Rgba(0x1f3d33f0),
        extra_width: 0,
    };
    const HIGH_CONTRAST: Self = Self {
        lightest: [255, 224, 102],
        darkest: [255, 224, 102],
        line: Rgba(0x000000ff),
        dot: Rgba(0x000000ff),
        label: Rgba(0x000000ff),
        extra_width: 2,
    };

    pub fn of(theme: BoardTheme) -> &'static Self {
        match theme {
            BoardTheme::Kaya => &Self::KAYA,
            BoardTheme::Walnut => &Self::WALNUT,
            BoardTheme::Celadon => &Self::CELADON,
            BoardTheme::HighContrast => &Self::HIGH_CONTRAST,
        }
    }

    /// `darkness` runs from 0 to 1.
    pub fn wood_color(&self, darkness: f32) -> [u8; 3] {
        let (light, dark) = (self.lightest.map(f32::from), self.darkest.map(f32::from));
        [0, 1, 2].map(|n| (light[n] + (dark[n] - light[n]) * darkness) as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Coded;

    #[test]
    fn the_coordinates_can_be_read_on_every_board() {
        for colors in BoardTheme::all().map(BoardColors::of) {
            let [red, green, blue] = colors.wood_color(0.35);
            let background = iced::Color::from_rgb8(red, green, blue);
            let contrast = background.relative_contrast(colors.label.into());
            assert!(contrast >= 4.5, "{background}");
        }
    }
}
