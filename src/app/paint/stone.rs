//! Slate and shell stones, lit from the upper left.

use tiny_skia::PremultipliedColorU8;

use super::painter::{Painter, Rgba, Xy};
use crate::rules::Color;

const LIGHT: [f32; 3] = [-0.42, -0.55, 0.72];
/// Midway between the light and the eye, for Blinn-Phong highlights.
const HALF_VECTOR: [f32; 3] = [-0.25, -0.33, 0.91];
/// The slope at the rim of a lens-shaped stone. A sphere's would be 1.
const RIM_SLOPE: f32 = 0.86;
/// In stone radii.
const SHADOW_OFFSET: Xy = (0.07, 0.13);
const SHADOW_BLUR: f32 = 0.2;
const SHADOW_OPACITY: f32 = 0.46;

pub fn paint(painter: &mut Painter, at: Xy, diameter: f32, color: Color) {
    paint_shaded(painter, at, diameter, color, SHADOW_OPACITY);
}

pub fn paint_flat(painter: &mut Painter, color: Color) {
    painter.disc((0.0, 0.0), 0.49, Rgba(0x000000ff));
    if color == Color::White {
        painter.disc((0.0, 0.0), 0.42, Rgba(0xffffffff));
    }
}

pub fn paint_icon(painter: &mut Painter, color: Color) {
    painter.disc((0.0, 0.0), 0.5, Rgba(0x8f887cff));
    paint_shaded(painter, (0.0, 0.0), 1.0 - 1.8 / painter.unit, color, 0.0);
}

fn paint_shaded(painter: &mut Painter, at: Xy, diameter: f32, color: Color, shadow_opacity: f32) {
    let (middle, radius) = (painter.to_pixel(at), diameter * painter.unit / 2.0);
    let width = painter.pixmap.width() as usize;
    for (index, pixel) in painter.pixmap.pixels_mut().iter_mut().enumerate() {
        let x = ((index % width) as f32 + 0.5 - middle.0) / radius;
        let y = ((index / width) as f32 + 0.5 - middle.1) / radius;
        let coverage = ((1.0 - x.hypot(y)) * radius + 0.5).clamp(0.0, 1.0);
        let beyond = (x - SHADOW_OFFSET.0).hypot(y - SHADOW_OFFSET.1) - 0.97;
        let shadow = shadow_opacity * smoothstep(0.5 - beyond / (2.0 * SHADOW_BLUR));
        let through = (1.0 - coverage) * (1.0 - shadow);
        if through < 1.0 {
            let over = |own: f32, under: u8| own * coverage + f32::from(under) * through;
            let alpha = (255.0 - f32::from(255 - pixel.alpha()) * through).round() as u8;
            let own = surface_color(x, y, color);
            let under = [pixel.red(), pixel.green(), pixel.blue()];
            let [red, green, blue] = [0, 1, 2].map(|n| (over(own[n], under[n]) as u8).min(alpha));
            *pixel = PremultipliedColorU8::from_rgba(red, green, blue, alpha).unwrap_or(*pixel);
        }
    }
}

/// The colour at a place on a stone of radius 1.
fn surface_color(x: f32, y: f32, color: Color) -> [f32; 3] {
    let (x, y) = (x * RIM_SLOPE, y * RIM_SLOPE);
    let z = (1.0 - x * x - y * y).max(0.0).sqrt();
    let facing = |direction: [f32; 3]| {
        (x * direction[0] + y * direction[1] + z * direction[2]).clamp(0.0, 1.0)
    };
    let (diffuse, specular) = (facing(LIGHT), facing(HALF_VECTOR));
    // The board reflects some warm light onto the side that faces away from the lamp.
    let bounce = smoothstep((0.5 * x + 0.8 * y - 0.35) / 0.5);
    let (dark, bright, shine, warmth) = match color {
        Color::Black => {
            let shine = 42.0 * specular.powi(9) + 44.0 * specular.powi(42);
            ([7.0, 7.0, 9.0], [34.0, 35.0, 39.0], shine, 13.0)
        }
        Color::White => {
            let shine = 12.0 * specular.powi(24);
            ([172.0, 170.0, 165.0], [247.0, 246.0, 241.0], shine, 12.0)
        }
    };
    let tint = [1.0, 0.78, 0.45];
    let diffuse = diffuse.powf(0.7);
    [0, 1, 2].map(|n| {
        (dark[n] + (bright[n] - dark[n]) * diffuse + shine + warmth * bounce * tint[n]).min(255.0)
    })
}

/// An S-curve from 0 to 1.
pub fn smoothstep(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
