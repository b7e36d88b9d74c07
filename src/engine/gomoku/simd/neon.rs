//! The operations of [`SimdDispatcher`](super::SimdDispatcher) for NEON. The compiler vectorises the
//! portable ones for floats.

use std::arch::aarch64::*;

use bytemuck::must_cast as cast;

pub use super::portable::{add_scaled, dot, relu};
use super::{FEATURES, I8Vector};

#[inline]
#[target_feature(enable = "neon")]
pub fn relu_of_sum([first, second]: [[&I8Vector; 4]; 2]) -> I8Vector {
    let quarter = |i: usize| {
        let sum =
            |[a, b, c, d]: [&I8Vector; 4]| vaddq_s8(add_quarters(a, b, i), add_quarters(c, d, i));
        vmaxq_s8(vqaddq_s8(sum(first), sum(second)), vdupq_n_s8(0))
    };
    cast([quarter(0), quarter(1), quarter(2), quarter(3)])
}

#[inline]
#[target_feature(enable = "neon")]
pub fn replace_features(sums: &mut [u16; FEATURES], old: &I8Vector, new: &I8Vector) {
    for (i, sixteen) in sums.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        let change = vsubq_s8(to_registers(new)[i], to_registers(old)[i]);
        let [low, high]: [int16x8_t; 2] = cast(*sixteen);
        *sixteen = cast([
            vaddw_s8(low, vget_low_s8(change)),
            vaddw_high_s8(high, change),
        ]);
    }
}

#[inline]
#[target_feature(enable = "neon")]
pub fn policy_dot(own: &I8Vector, neighbours: [[&I8Vector; 4]; 2], weights: [&I8Vector; 3]) -> i32 {
    let mut sums = vdupq_n_s32(0);
    for i in 0..4 {
        let (features, factors) = (to_registers(own)[i], to_registers(weights[0])[i]);
        let low = vmull_s8(vget_low_s8(features), vget_low_s8(factors));
        sums = vpadalq_s16(sums, vmlal_high_s8(low, features, factors));
        for ([a, b, c, d], weights) in [(neighbours[0], weights[1]), (neighbours[1], weights[2])] {
            let pairs: [uint8x16_t; 2] = cast([add_quarters(a, b, i), add_quarters(c, d, i)]);
            let low = cast(vaddl_u8(vget_low_u8(pairs[0]), vget_low_u8(pairs[1])));
            let high = cast(vaddl_high_u8(pairs[0], pairs[1]));
            // With the limits on features and weights, these products fit in 16 bits.
            let factors = to_registers(weights)[i];
            sums = vpadalq_s16(sums, vmulq_s16(low, vmovl_s8(vget_low_s8(factors))));
            sums = vpadalq_s16(sums, vmulq_s16(high, vmovl_high_s8(factors)));
        }
    }
    vaddvq_s32(sums)
}

#[inline]
#[target_feature(enable = "neon")]
fn add_quarters(a: &I8Vector, b: &I8Vector, quarter: usize) -> int8x16_t {
    vaddq_s8(to_registers(a)[quarter], to_registers(b)[quarter])
}

#[inline(always)]
fn to_registers(bytes: &I8Vector) -> [int8x16_t; 4] {
    cast(*bytes)
}
