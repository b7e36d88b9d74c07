//! The colours of each kind of board.

use super::pen::Ink;
use crate::store::Finish;

pub struct Material {
    /// The grain runs between these two.
    pub lightest: [u8; 3],
    pub darkest: [u8; 3],
    pub line: Ink,
    pub dot: Ink,
    pub label: Ink,
    /// The pixels that a line gains. They are even, so that it stays centred.
    pub heavier: u32,
}

impl Material {
    pub const KAYA: Self = Self {
        lightest: [241, 208, 143],
        darkest: [184, 128, 62],
        line: Ink(0x3a2610d8),
        dot: Ink(0x44301aff),
        label: Ink(0x4e3414f0),
        heavier: 0,
    };
    const WALNUT: Self = Self {
        lightest: [198, 156, 114],
        darkest: [122, 80, 50],
        line: Ink(0x24140ae0),
        dot: Ink(0x24140aff),
        label: Ink(0x1c0f06ff),
        heavier: 0,
    };
    const CELADON: Self = Self {
        lightest: [184, 211, 191],
        darkest: [158, 191, 172],
        line: Ink(0x1f3d33d0),
        dot: Ink(0x28473cff),
        label: Ink(0x1f3d33f0),
        heavier: 0,
    };
    const STARK: Self = Self {
        lightest: [255, 224, 102],
        darkest: [255, 224, 102],
        line: Ink(0x000000ff),
        dot: Ink(0x000000ff),
        label: Ink(0x000000ff),
        heavier: 2,
    };

    pub fn of(finish: Finish) -> &'static Self {
        match finish {
            Finish::Kaya => &Self::KAYA,
            Finish::Walnut => &Self::WALNUT,
            Finish::Celadon => &Self::CELADON,
            Finish::HighContrast => &Self::STARK,
        }
    }

    /// `darkness` runs from 0 to 1.
    pub fn color(&self, darkness: f32) -> [u8; 3] {
        let ends = |n: usize| [self.lightest[n], self.darkest[n]].map(f32::from);
        [0, 1, 2]
            .map(ends)
            .map(|[light, dark]| (light + (dark - light) * darkness) as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Coded;

    #[test]
    fn the_coordinates_can_be_read_on_every_board() {
        for material in Finish::all().map(Material::of) {
            let [red, green, blue] = material.color(0.35);
            let ground = iced::Color::from_rgb8(red, green, blue);
            assert!(
                ground.relative_contrast(material.label.into()) >= 4.5,
                "{ground}"
            );
        }
    }
}
