//! Makes the board's wood: `cargo run --release --example wood -- resources/wood.png`.
//!
//! The board is a plank cut nearly along the radius of a slow-grown trunk, so the year rings show
//! as fine, almost straight stripes. Each pixel is a shade. The window colours them as the
//! chosen board asks, and the palette is for whoever looks at the file.

use std::error::Error;
use std::fs::File;

const SIDE: u32 = 1024;
const LIGHTEST: [f32; 3] = [241.0, 208.0, 143.0];
const DARKEST: [f32; 3] = [184.0, 128.0, 62.0];
/// Fewer shades pack better, and these are still too close to tell apart.
const SHADES: u8 = 64;

/// Smooth noise from -1 to 1, with features about one unit across.
fn noise(x: f32, y: f32, seed: u64) -> f32 {
    let corner = |right: i64, down: i64| {
        let (column, row) = (x.floor() as i64 + right, y.floor() as i64 + down);
        let place = (column as u64) << 40 ^ (row as u64) << 16 ^ seed;
        fastrand::Rng::with_seed(place.wrapping_mul(0x9e37_79b9_7f4a_7c15)).f32() * 2.0 - 1.0
    };
    let blend = |a: f32, b: f32, t: f32| a + (b - a) * t * t * (3.0 - 2.0 * t);
    let along = |down| blend(corner(0, down), corner(1, down), x - x.floor());
    blend(along(0), along(1), y - y.floor())
}

/// How dark the wood is, from 0 to 1, at a place from (0, 0) to (1, 1).
fn darkness(x: f32, y: f32) -> f32 {
    let sway = 0.016 * noise(x * 2.3, y * 1.4, 1) + 0.003 * noise(x * 7.0, y * 4.5, 2);
    let across = x + sway + 0.012 * y;
    // Good and bad years make the rings uneven.
    let years = across * 74.0 + 5.0 * noise(across * 6.0, 0.0, 3) + noise(across * 27.0, 0.0, 4);
    let season = years.rem_euclid(1.0);
    // Wood darkens through the summer, and is pale again in spring.
    let ring = season.powi(3) * ((1.0 - season) / 0.22).min(1.0);
    let vigour = 0.65 + 0.35 * noise(years.floor() * 3.1, y * 2.5, 5);
    let tone = 0.09 * noise(across * 5.0, y * 0.6, 6) + 0.05 * noise(across * 21.0, y * 1.1, 7);
    let fibres = 0.05 * noise(across * 420.0, y * 13.0, 8) + 0.035 * noise(x * 800.0, y * 70.0, 9);
    let pores = (noise(across * 560.0, y * 42.0, 10) - 0.68).max(0.0) * 0.4;
    0.25 + 0.5 * ring * vigour + tone + fibres + pores
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name the file to write")?;
    let last = f32::from(SHADES - 1);
    let colour = |shade: u8| {
        [0, 1, 2]
            .map(|n| (LIGHTEST[n] + (DARKEST[n] - LIGHTEST[n]) * f32::from(shade) / last) as u8)
    };
    let shade = |pixel: u32| {
        let [x, y] = [pixel % SIDE, pixel / SIDE].map(|at| at as f32 / SIDE as f32);
        (darkness(x, y).clamp(0.0, 1.0) * last).round() as u8
    };

    let mut encoder = png::Encoder::new(File::create(path)?, SIDE, SIDE);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette((0..SHADES).flat_map(colour).collect::<Vec<_>>());
    encoder.set_compression(png::Compression::High);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&(0..SIDE * SIDE).map(shade).collect::<Vec<_>>())?;
    Ok(writer.finish()?)
}
