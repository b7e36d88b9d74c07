//! The operations of [`SimdDispatcher`](super::SimdDispatcher) for any processor.

use super::{FEATURES, I8Vector};

#[inline]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

#[inline]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (index, (a, b)) in a.iter().zip(b).enumerate() {
        lanes[index % 8] += a * b;
    }
    horizontal_sum(lanes)
}

#[inline(always)]
pub fn horizontal_sum([a, b, c, d, e, f, g, h]: [f32; 8]) -> f32 {
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[inline]
pub fn clipped_relu<const N: usize>(numbers: &mut [f32; N], max: f32) {
    for number in numbers {
        *number = number.max(0.0).min(max);
    }
}

#[inline]
pub fn clipped_relu_backward<const N: usize>(numbers: &mut [f32; N], clamped: &[f32; N], max: f32) {
    for (number, &clamped) in numbers.iter_mut().zip(clamped) {
        let is_inside = 0.0 < clamped && clamped < max;
        *number = if is_inside { *number } else { 0.0 };
    }
}

#[inline]
pub fn relu_of_sum([a, b, c, d]: [&I8Vector; 4]) -> I8Vector {
    std::array::from_fn(|i| {
        a[i].wrapping_add(b[i])
            .saturating_add(c[i].wrapping_add(d[i]))
            .max(0)
    })
}

#[inline]
pub fn replace_features(sums: &mut [u16; FEATURES], old: &I8Vector, new: &I8Vector) {
    for (sum, (old, new)) in sums.iter_mut().zip(old.iter().zip(new)) {
        *sum = sum.wrapping_add_signed(new.wrapping_sub(*old).into());
    }
}

#[inline]
pub fn dot_i8(features: &I8Vector, weights: &I8Vector) -> i32 {
    let pairs = features.iter().zip(weights);
    pairs.map(|(&a, &b)| i32::from(a) * i32::from(b)).sum()
}
