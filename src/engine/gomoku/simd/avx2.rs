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
pub fn clipped_relu<const N: usize>(numbers: &mut [f32; N], max: f32) {
    for eight in numbers.as_chunks_mut::<8>().0 {
        let positive = _mm256_max_ps(cast(*eight), _mm256_setzero_ps());
        *eight = cast(_mm256_min_ps(positive, _mm256_set1_ps(max)));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn clipped_relu_backward<const N: usize>(numbers: &mut [f32; N], clamped: &[f32; N], max: f32) {
    let numbers = numbers.as_chunks_mut::<8>().0;
    for (eight, &clamped) in numbers.iter_mut().zip(clamped.as_chunks::<8>().0) {
        let above = _mm256_cmp_ps::<_CMP_GT_OQ>(cast(clamped), _mm256_setzero_ps());
        let below = _mm256_cmp_ps::<_CMP_LT_OQ>(cast(clamped), _mm256_set1_ps(max));
        *eight = cast(_mm256_and_ps(cast(*eight), _mm256_and_ps(above, below)));
    }
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn relu_of_sum([a, b, c, d]: [&I8Vector; 4]) -> I8Vector {
    let [a, b, c, d] = [
        to_registers(a),
        to_registers(b),
        to_registers(c),
        to_registers(d),
    ];
    let half = |i: usize| {
        let sum = _mm256_adds_epi8(_mm256_add_epi8(a[i], b[i]), _mm256_add_epi8(c[i], d[i]));
        _mm256_max_epi8(sum, _mm256_setzero_si256())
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
pub fn dot_i8(features: &I8Vector, weights: &I8Vector) -> i32 {
    // Features are below 128, so a pair of products cannot saturate.
    let pairs =
        |i: usize| _mm256_maddubs_epi16(to_registers(features)[i], to_registers(weights)[i]);
    let fours = |i: usize| _mm256_madd_epi16(pairs(i), _mm256_set1_epi16(1));
    let [low, high]: [__m128i; 2] = cast(_mm256_add_epi32(fours(0), fours(1)));
    let four = _mm_add_epi32(low, high);
    let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
}

#[inline(always)]
fn to_registers(bytes: &I8Vector) -> [__m256i; 2] {
    cast(*bytes)
}
