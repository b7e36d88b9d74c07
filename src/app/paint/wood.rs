//! Paints a wooden board from a texture, with a bevelled edge and a shadow.

use std::io::Cursor;
use std::sync::LazyLock;

use tiny_skia::Pixmap;

use super::board_colors::BoardColors;
use super::painter::blank_pixmap;
use super::stone::smoothstep;

/// Made by `examples/wood.rs`.
const WOOD_PNG: &[u8] = include_bytes!("../../../resources/wood.png");

struct WoodTexture {
    side: usize,
    /// Each pixel's shade, from 0 (the lightest) to `darkest`.
    shades: Vec<u8>,
    darkest: u8,
}

static TEXTURE: LazyLock<WoodTexture> =
    LazyLock::new(|| load_texture().expect("the image is tested"));

fn load_texture() -> Option<WoodTexture> {
    let mut reader = png::Decoder::new(Cursor::new(WOOD_PNG)).read_info().ok()?;
    let mut shades = vec![0; reader.output_buffer_size()?];
    let side = reader.next_frame(&mut shades).ok()?.width as usize;
    let darkest = (reader.info().palette.as_ref()?.len() / 3 - 1) as u8;
    Some(WoodTexture {
        side,
        shades,
        darkest,
    })
}

impl WoodTexture {
    /// The texture pixel at this fraction of the board's side, and the remainder in 256ths.
    fn texel_position(&self, fraction: f32) -> (usize, u16) {
        let position = (fraction.clamp(0.0, 1.0) * (self.side - 2) as f32 * 256.0) as usize;
        (position / 256, (position % 256) as u16)
    }
}

#[derive(Clone, Copy)]
pub enum BoardOutline {
    /// With the radius of its corners, as a fraction of its side.
    Square(f32),
    Disc,
}

/// An image `side` pixels square. The shadow falls into the `margin` around the wood.
pub fn wooden_board(colors: &BoardColors, outline: BoardOutline, side: u32, margin: u32) -> Pixmap {
    let mut pixmap = blank_pixmap(side);
    let (texture, middle, margin) = (&*TEXTURE, side as f32 / 2.0, margin as f32);
    let half = (middle - margin).max(1.0);
    let corner = match outline {
        BoardOutline::Square(fraction) => fraction * 2.0 * half,
        BoardOutline::Disc => half,
    };
    let edge_distance = |x: f32, y: f32| {
        let (x, y) = (x.abs() - half + corner, y.abs() - half + corner);
        let round = (x.max(0.0).powi(2) + y.max(0.0).powi(2)).sqrt();
        round + x.max(y).min(0.0) - corner
    };
    let color = |shade: u8| colors.wood_color(f32::from(shade) / f32::from(texture.darkest));
    let palette: Vec<_> = (0..=texture.darkest).map(color).collect();
    let bevel = (half / 110.0).max(1.5);
    let (pixels, _) = pixmap.data_mut().as_chunks_mut();
    let rows = pixels.chunks_mut(side.max(1) as usize);
    let from_centre = |pixel: usize| pixel as f32 + 0.5 - middle;
    let positions: Vec<_> = (0..side as usize)
        .map(|pixel| texture.texel_position(0.5 + from_centre(pixel) / (2.0 * half)))
        .collect();
    // Returns whether the pixel is near enough to the edge to be changed by it.
    let shade_edge = |pixel: &mut [u8; 4], x: f32, y: f32| {
        let beyond = edge_distance(x, y);
        if beyond <= -bevel - 1.0 {
            return false;
        }
        let coverage = (0.5 - beyond).clamp(0.0, 1.0);
        let downwards = edge_distance(x + 0.2, y + 0.5) - edge_distance(x - 0.2, y - 0.5);
        let light = 1.0 - smoothstep(1.0 + beyond / bevel) * (0.14 + 0.2 * downwards);
        let fall = edge_distance(x, y - margin * 0.3) / (margin * 0.7).max(1.0);
        let shadow = 0.36 * smoothstep(0.5 - fall / 2.0) * margin.min(1.0);
        *pixel = pixel.map(|own| ((f32::from(own) * light).min(255.0) * coverage) as u8);
        pixel[3] = (255.0 * (coverage + shadow * (1.0 - coverage))).ceil() as u8;
        true
    };
    for (row, (pixels, &(line, _))) in rows.zip(&positions).enumerate() {
        let shades = &texture.shades[line * texture.side..];
        // The grain runs vertically, so only horizontal neighbours need blending.
        for (pixel, &(position, beyond)) in pixels.iter_mut().zip(&positions) {
            let blend = u16::from(shades[position]) * (256 - beyond)
                + u16::from(shades[position + 1]) * beyond;
            let [red, green, blue] = palette[usize::from((blend + 128) / 256)];
            *pixel = [red, green, blue, 255];
        }
        let shape = |(column, pixel): (usize, &mut [u8; 4])| {
            shade_edge(pixel, from_centre(column), from_centre(row))
        };
        let mut inwards = pixels.iter_mut().enumerate();
        while inwards.next().is_some_and(shape) {}
        while inwards.next_back().is_some_and(shape) {}
    }
    pixmap
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disc_is_wood_in_the_middle_and_clear_in_the_corners() {
        let disc = wooden_board(&BoardColors::KAYA, BoardOutline::Disc, 100, 5);
        let middle = disc.pixel(50, 50).unwrap();
        assert!(middle.is_opaque() && middle.red() > middle.blue() + 60);
        assert_eq!(disc.pixel(2, 2).unwrap().alpha(), 0);
    }
}
