//! The operations of [`SimdDispatcher`](super::SimdDispatcher) for AVX-512 with VNNI, where one
//! register holds a point's features.

use std::arch::x86_64::*;

use bytemuck::must_cast as cast;

pub use super::avx2::dot;
use super::{FEATURES, I8Vector};

#[inline]
#[target_feature(enable = "avx512f")]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    const { assert!(N.is_multiple_of(16)) };
    let (sums, terms) = (sums.as_chunks_mut::<16>().0, terms.as_chunks::<16>().0);
    for (sum, &term) in sums.iter_mut().zip(terms) {
        let product = _mm512_mul_ps(_mm512_set1_ps(factor), cast(term));
        *sum = cast(_mm512_add_ps(cast(*sum), product));
    }
}

#[inline]
#[target_feature(enable = "avx512f")]
pub fn relu<const N: usize>(numbers: &mut [f32; N]) {
    const { assert!(N.is_multiple_of(16)) };
    for sixteen in numbers.as_chunks_mut::<16>().0 {
        *sixteen = cast(_mm512_max_ps(cast(*sixteen), _mm512_setzero_ps()));
    }
}

#[inline]
#[target_feature(enable = "avx512bw")]
pub fn relu_of_sum([[a, b, c, d], [e, f, g, h]]: [[&I8Vector; 4]; 2]) -> I8Vector {
    let first = _mm512_add_epi8(add(a, b), add(c, d));
    let second = _mm512_add_epi8(add(e, f), add(g, h));
    let sum = _mm512_adds_epi8(first, second);
    cast(_mm512_max_epi8(sum, _mm512_setzero_si512()))
}

#[inline]
#[target_feature(enable = "avx512bw")]
pub fn replace_features(sums: &mut [u16; FEATURES], old: &I8Vector, new: &I8Vector) {
    let changes: [__m256i; 2] = cast(_mm512_sub_epi8(cast(*new), cast(*old)));
    for (half, change) in sums.as_chunks_mut::<32>().0.iter_mut().zip(changes) {
        *half = cast(_mm512_add_epi16(cast(*half), _mm512_cvtepi8_epi16(change)));
    }
}

#[inline]
#[target_feature(enable = "avx512bw,avx512vnni")]
pub fn policy_dot(own: &I8Vector, neighbours: [[&I8Vector; 4]; 2], weights: [&I8Vector; 3]) -> i32 {
    let mut sums = _mm512_dpbusd_epi32(_mm512_setzero_si512(), cast(*own), cast(*weights[0]));
    for ([a, b, c, d], weights) in [(neighbours[0], weights[1]), (neighbours[1], weights[2])] {
        sums = _mm512_dpbusd_epi32(sums, add(a, b), cast(*weights));
        sums = _mm512_dpbusd_epi32(sums, add(c, d), cast(*weights));
    }
    _mm512_reduce_add_epi32(sums)
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn add(a: &I8Vector, b: &I8Vector) -> __m512i {
    _mm512_add_epi8(cast(*a), cast(*b))
}
