//! SIMD operations, with the instruction set chosen at run time.
//!
//! Each operation has a [`portable`] version, and one each for AVX2, AVX-512 and NEON. They do the
//! same arithmetic in the same order, and so give the same numbers.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;

use std::sync::LazyLock;

use super::network::FEATURES;

type I8Vector = [i8; FEATURES];

/// Each includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum InstructionSet {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

static BEST_AVAILABLE: LazyLock<InstructionSet> = LazyLock::new(|| {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
    {
        return match is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vnni")
        {
            true => InstructionSet::Avx512,
            false => InstructionSet::Avx2,
        };
    }
    #[cfg(target_arch = "aarch64")]
    if std::arch::is_aarch64_feature_detected!("neon") {
        return InstructionSet::Neon;
    }
    InstructionSet::Portable
});

/// Dispatches to an instruction set that the processor has. The length of a float array must be a
/// multiple of 16.
#[derive(Clone, Copy)]
pub(crate) struct SimdDispatcher(InstructionSet);

/// Runs `work` with the best instruction set available. It and all that it calls should be
/// `#[inline(always)]`: then it is compiled once for each set, with no dispatch left in its loops.
#[inline(always)]
pub(crate) fn with_simd<T>(work: impl FnOnce(SimdDispatcher) -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2")]
    fn with_avx2<T>(work: impl FnOnce(SimdDispatcher) -> T) -> T {
        work(SimdDispatcher(InstructionSet::Avx2))
    }
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512bw,avx512vl,avx512vnni,bmi1,bmi2")]
    fn with_avx512<T>(work: impl FnOnce(SimdDispatcher) -> T) -> T {
        work(SimdDispatcher(InstructionSet::Avx512))
    }
    match *BEST_AVAILABLE {
        InstructionSet::Portable => work(SimdDispatcher::PORTABLE),
        // SAFETY: the processor has said that it has these instructions.
        #[cfg(target_arch = "x86_64")]
        InstructionSet::Avx2 => unsafe { with_avx2(work) },
        // SAFETY: likewise.
        #[cfg(target_arch = "x86_64")]
        InstructionSet::Avx512 => unsafe { with_avx512(work) },
        #[cfg(target_arch = "aarch64")]
        InstructionSet::Neon => work(SimdDispatcher(InstructionSet::Neon)),
    }
}

macro_rules! operations {
    ($($(#[$doc:meta])* fn $name:ident $(<$n:ident>)? ($($argument:ident: $kind:ty),*) $(-> $result:ty)?;)*) => {
        $(
            $(#[$doc])*
            #[inline(always)]
            pub fn $name $(<const $n: usize>)? (self, $($argument: $kind),*) $(-> $result)? {
                match self.0 {
                    InstructionSet::Portable => portable::$name($($argument),*),
                    // SAFETY: a dispatcher holds only a set that the processor has.
                    #[cfg(target_arch = "x86_64")]
                    InstructionSet::Avx2 => unsafe { avx2::$name($($argument),*) },
                    // SAFETY: likewise.
                    #[cfg(target_arch = "x86_64")]
                    InstructionSet::Avx512 => unsafe { avx512::$name($($argument),*) },
                    // SAFETY: likewise. The operations that are the portable ones are safe anyway.
                    #[cfg(target_arch = "aarch64")]
                    #[allow(unused_unsafe)]
                    InstructionSet::Neon => unsafe { neon::$name($($argument),*) },
                }
            }
        )*
    };
}

impl SimdDispatcher {
    pub const PORTABLE: Self = Self(InstructionSet::Portable);

    operations! {
        /// Adds `factor` times each of `terms` to `sums`.
        fn add_scaled<N>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]);
        fn dot<N>(a: &[f32; N], b: &[f32; N]) -> f32;
        fn relu<N>(numbers: &mut [f32; N]);
        /// The sum of eight embeddings, clamped between 0 and 127. The sum of each group of four
        /// must fit in an `i8`.
        fn relu_of_sum(embeddings: [[&I8Vector; 4]; 2]) -> I8Vector;
        /// Subtracts the `old` features from the sums, and adds the `new`.
        fn replace_features(sums: &mut [u16; FEATURES], old: &I8Vector, new: &I8Vector);
        /// The dot product of a point's features with the first weights, plus those of two groups of
        /// neighbours with the other two. No feature may be negative, and no neighbour's weight
        /// beyond ±63.
        fn policy_dot(own: &I8Vector, neighbours: [[&I8Vector; 4]; 2], weights: [&I8Vector; 3]) -> i32;
    }
}

/// Starts to load `value` into the cache.
#[inline(always)]
pub(super) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has this instruction, and it changes nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;
    use std::ops::RangeInclusive;

    use super::*;

    #[test]
    fn all_versions_give_the_same_numbers() {
        for seed in 0..200 {
            let work = |simd: SimdDispatcher| {
                let mut rng = fastrand::Rng::with_seed(seed);
                let [mut a, b]: [[f32; 32]; 2] = from_fn(|_| from_fn(|_| 4.0 * rng.f32() - 2.0));
                simd.add_scaled(&mut a, 0.3, &b);
                let dot = simd.dot(&a, &b);
                simd.relu(&mut a);
                let mut vectors = |range: RangeInclusive<i8>| -> [I8Vector; 4] {
                    from_fn(|_| from_fn(|_| rng.i8(range.clone())))
                };
                let [first, second] = [vectors(-31..=31), vectors(10..=31)];
                let old = simd.relu_of_sum([first.each_ref(), second.each_ref()]);
                let new = simd.relu_of_sum([[&first[0]; 4]; 2]);
                let mut sums = from_fn(|index| 1_000 * index as u16);
                simd.replace_features(&mut sums, &old, &new);
                let (large, small) = (vectors(-127..=127), vectors(-63..=63));
                let neighbours = [vectors(0..=127), vectors(120..=127)];
                let neighbours = neighbours.each_ref().map(|group| group.each_ref());
                let policy = simd.policy_dot(&old, neighbours, [&large[0], &small[0], &small[1]]);
                (a, dot, old, sums, policy)
            };
            assert_eq!(with_simd(work), work(SimdDispatcher::PORTABLE));
            #[cfg(target_arch = "x86_64")]
            if *BEST_AVAILABLE > InstructionSet::Avx2 {
                assert_eq!(with_simd(work), work(SimdDispatcher(InstructionSet::Avx2)));
            }
        }
    }
}
