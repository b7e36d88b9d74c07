//! The operations of [`Vectors`](super::Vectors) for any processor.

use super::{Bytes, FEATURES};

#[inline]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

#[inline]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (place, (a, b)) in a.iter().zip(b).enumerate() {
        lanes[place % 8] += a * b;
    }
    total(lanes)
}

#[inline(always)]
pub fn total([a, b, c, d, e, f, g, h]: [f32; 8]) -> f32 {
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[inline]
pub fn clip<const N: usize>(numbers: &mut [f32; N], most: f32) {
    numbers
        .iter_mut()
        .for_each(|number| *number = number.max(0.0).min(most));
}

#[inline]
pub fn mute<const N: usize>(numbers: &mut [f32; N], clipped: &[f32; N], most: f32) {
    for (number, &clipped) in numbers.iter_mut().zip(clipped) {
        *number = if 0.0 < clipped && clipped < most {
            *number
        } else {
            0.0
        };
    }
}

#[inline]
pub fn features([a, b, c, d]: [&Bytes; 4]) -> Bytes {
    std::array::from_fn(|i| {
        a[i].wrapping_add(b[i])
            .saturating_add(c[i].wrapping_add(d[i]))
            .max(0)
    })
}

#[inline]
pub fn exchange(sums: &mut [u16; FEATURES], old: &Bytes, new: &Bytes) {
    for (sum, (old, new)) in sums.iter_mut().zip(old.iter().zip(new)) {
        *sum = sum.wrapping_add_signed(new.wrapping_sub(*old).into());
    }
}

#[inline]
pub fn weigh(features: &Bytes, weights: &Bytes) -> i32 {
    features
        .iter()
        .zip(weights)
        .map(|(&a, &b)| i32::from(a) * i32::from(b))
        .sum()
}
