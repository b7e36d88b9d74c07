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
pub fn relu<const N: usize>(numbers: &mut [f32; N]) {
    for number in numbers {
        *number = number.max(0.0);
    }
}

#[inline]
pub fn relu_of_sum([first, second]: [[&I8Vector; 4]; 2]) -> I8Vector {
    let sum = |[a, b, c, d]: [&I8Vector; 4], i: usize| {
        a[i].wrapping_add(b[i])
            .wrapping_add(c[i].wrapping_add(d[i]))
    };
    std::array::from_fn(|i| sum(first, i).saturating_add(sum(second, i)).max(0))
}

#[inline]
pub fn replace_features(sums: &mut [u16; FEATURES], old: &I8Vector, new: &I8Vector) {
    for (sum, (old, new)) in sums.iter_mut().zip(old.iter().zip(new)) {
        *sum = sum.wrapping_add_signed(new.wrapping_sub(*old).into());
    }
}

#[inline]
pub fn policy_dot(
    own: &I8Vector,
    [beside, diagonal]: [[&I8Vector; 4]; 2],
    weights: [&I8Vector; 3],
) -> i32 {
    let sum = |[a, b, c, d]: [&I8Vector; 4], i: usize| {
        i16::from(a[i]) + i16::from(b[i]) + i16::from(c[i]) + i16::from(d[i])
    };
    let term = |i: usize| {
        i32::from(own[i]) * i32::from(weights[0][i])
            + i32::from(sum(beside, i)) * i32::from(weights[1][i])
            + i32::from(sum(diagonal, i)) * i32::from(weights[2][i])
    };
    (0..FEATURES).map(term).sum()
}
