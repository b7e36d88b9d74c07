//! The operations of [`SimdDispatcher`](super::SimdDispatcher) for AVX2. The compiler does not vectorise these
//! reliably.

use std::arch::x86_64::*;

use bytemuck::must_cast as cast;

use super::{FEATURES, I8Vector, portable};

#[inline]
#[target_feature(enable = "avx2")]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    let (sums, terms) = (sums.as_chunks_mut::<8>().0, terms.as_chunks::<8>().0);
    for (sum, &term) in sums.iter_mut().zip(terms) {
        let product = _mm256_mul_ps(_mm256_set1_ps(factor), cast(term));
        *sum = cast(_mm256_add_ps(cast(*sum), product));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = _mm256_setzero_ps();
    for (&a, &b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        lanes = _mm256_add_ps(lanes, _mm256_mul_ps(cast(a), cast(b)));
    }
    portable::horizontal_sum(cast(lanes))
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn relu<const N: usize>(numbers: &mut [f32; N]) {
    for eight in numbers.as_chunks_mut::<8>().0 {
        *eight = cast(_mm256_max_ps(cast(*eight), _mm256_setzero_ps()));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn relu_of_sum([[a, b, c, d], [e, f, g, h]]: [[&I8Vector; 4]; 2]) -> I8Vector {
    let half = |i: usize| {
        let first = _mm256_add_epi8(add_halves(a, b, i), add_halves(c, d, i));
        let second = _mm256_add_epi8(add_halves(e, f, i), add_halves(g, h, i));
        _mm256_max_epi8(_mm256_adds_epi8(first, second), _mm256_setzero_si256())
    };
    cast([half(0), half(1)])
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn replace_features(sums: &mut [u16; FEATURES], old: &I8Vector, new: &I8Vector) {
    let change = |i: usize| _mm256_sub_epi8(to_registers(new)[i], to_registers(old)[i]);
    let changes: [__m128i; 4] = cast([change(0), change(1)]);
    for (sixteen, change) in sums.as_chunks_mut::<16>().0.iter_mut().zip(changes) {
        let widened = _mm256_cvtepi8_epi16(change);
        *sixteen = cast(_mm256_add_epi16(cast(*sixteen), widened));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn policy_dot(own: &I8Vector, neighbours: [[&I8Vector; 4]; 2], weights: [&I8Vector; 3]) -> i32 {
    let mut sums = _mm256_setzero_si256();
    for i in 0..2 {
        let mut add = |features, weights| {
            // With the limits on features and weights, a pair of products cannot saturate.
            let pairs = _mm256_maddubs_epi16(features, to_registers(weights)[i]);
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
        };
        add(to_registers(own)[i], weights[0]);
        for ([a, b, c, d], weights) in [(neighbours[0], weights[1]), (neighbours[1], weights[2])] {
            add(add_halves(a, b, i), weights);
            add(add_halves(c, d, i), weights);
        }
    }
    let [low, high]: [__m128i; 2] = cast(sums);
    let four = _mm_add_epi32(low, high);
    let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn add_halves(a: &I8Vector, b: &I8Vector, half: usize) -> __m256i {
    _mm256_add_epi8(to_registers(a)[half], to_registers(b)[half])
}

#[inline(always)]
fn to_registers(bytes: &I8Vector) -> [__m256i; 2] {
    cast(*bytes)
}
