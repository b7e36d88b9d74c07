//! Two of PyTorch's operations, which candle can only compose from others, and then far more slowly.

use std::sync::Arc;

use candle_core::{CpuStorage, CustomOp1, CustomOp2, Layout, Result, Shape, Tensor, bail};

use crate::engine::gomoku::simd::with_simd;

/// An index that selects nothing.
pub(super) const PADDING: u32 = u32::MAX;

/// Lists of indices, all of one length, into a tensor that is read as rows of `WIDTH` numbers.
#[derive(Clone)]
pub(super) struct EmbeddingBags<const WIDTH: usize> {
    indices: Arc<Vec<u32>>,
    bag_size: usize,
}

impl<const WIDTH: usize> EmbeddingBags<WIDTH> {
    pub fn new(indices: Vec<u32>, bag_size: usize) -> Self {
        Self {
            indices: Arc::new(indices),
            bag_size,
        }
    }

    /// The sum of the rows in each bag, as a tensor of the given shape.
    pub fn sum(&self, rows: &Tensor, shape: impl Into<Shape>) -> Result<Tensor> {
        rows.apply_op1(SumBags(self.clone(), shape.into()))
    }
}

struct SumBags<const WIDTH: usize>(EmbeddingBags<WIDTH>, Shape);

impl<const WIDTH: usize> CustomOp1 for SumBags<WIDTH> {
    fn name(&self) -> &'static str {
        "embedding-bag"
    }

    fn cpu_fwd(&self, storage: &CpuStorage, layout: &Layout) -> Result<(CpuStorage, Shape)> {
        let (Self(bags, shape), rows) = (self, numbers(storage, layout)?.as_chunks::<WIDTH>().0);
        let mut sums = Vec::with_capacity(shape.elem_count());
        with_simd(
            #[inline(always)]
            |_| {
                for bag in bags.indices.chunks(bags.bag_size) {
                    let mut sum = [0.0; WIDTH];
                    for &index in bag.iter().filter(|&&index| index != PADDING) {
                        sum = add(sum, rows[index as usize]);
                    }
                    sums.extend_from_slice(&sum);
                }
            },
        );
        Ok((CpuStorage::F32(sums), shape.clone()))
    }

    fn bwd(&self, rows: &Tensor, _: &Tensor, gradient: &Tensor) -> Result<Option<Tensor>> {
        let transpose = ScatterBags(self.0.clone(), rows.shape().clone());
        gradient
            .contiguous()?
            .apply_op1_no_bwd(&transpose)
            .map(Some)
    }
}

struct ScatterBags<const WIDTH: usize>(EmbeddingBags<WIDTH>, Shape);

impl<const WIDTH: usize> CustomOp1 for ScatterBags<WIDTH> {
    fn name(&self) -> &'static str {
        "embedding-bag-backward"
    }

    fn cpu_fwd(&self, storage: &CpuStorage, layout: &Layout) -> Result<(CpuStorage, Shape)> {
        let (Self(bags, shape), terms) = (self, numbers(storage, layout)?.as_chunks::<WIDTH>().0);
        let mut sums = vec![0.0; shape.elem_count()];
        let rows = sums.as_chunks_mut::<WIDTH>().0;
        with_simd(
            #[inline(always)]
            |_| {
                for (bag, &term) in bags.indices.chunks(bags.bag_size).zip(terms) {
                    for &index in bag.iter().filter(|&&index| index != PADDING) {
                        rows[index as usize] = add(rows[index as usize], term);
                    }
                }
            },
        );
        Ok((CpuStorage::F32(sums), shape.clone()))
    }
}

#[inline(always)]
fn add<const WIDTH: usize>(mut sum: [f32; WIDTH], term: [f32; WIDTH]) -> [f32; WIDTH] {
    for index in 0..WIDTH {
        sum[index] += term[index];
    }
    sum
}

/// Clamps each number between 0 and `max`.
pub(super) fn clipped_relu(input: &Tensor, max: f32) -> Result<Tensor> {
    input.apply_op1(ClippedRelu(max))
}

struct ClippedRelu(f32);

impl CustomOp1 for ClippedRelu {
    fn name(&self) -> &'static str {
        "clipped-relu"
    }

    fn cpu_fwd(&self, storage: &CpuStorage, layout: &Layout) -> Result<(CpuStorage, Shape)> {
        let (inputs, max) = (numbers(storage, layout)?.iter(), self.0);
        let outputs = inputs.map(|input| input.clamp(0.0, max)).collect();
        Ok((CpuStorage::F32(outputs), layout.shape().clone()))
    }

    fn bwd(&self, _: &Tensor, output: &Tensor, gradient: &Tensor) -> Result<Option<Tensor>> {
        let backward = ClippedReluBackward(self.0);
        gradient
            .contiguous()?
            .apply_op2_no_bwd(output, &backward)
            .map(Some)
    }
}

struct ClippedReluBackward(f32);

impl CustomOp2 for ClippedReluBackward {
    fn name(&self) -> &'static str {
        "clipped-relu-backward"
    }

    fn cpu_fwd(
        &self,
        gradient: &CpuStorage,
        layout: &Layout,
        output: &CpuStorage,
        output_layout: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        let (mut passed, max) = (numbers(gradient, layout)?.to_vec(), self.0);
        for (gradient, &output) in passed.iter_mut().zip(numbers(output, output_layout)?) {
            // A mask, since a branch would be mispredicted half the time.
            let mask = u32::from((0.0 < output) & (output < max)).wrapping_neg();
            *gradient = f32::from_bits(gradient.to_bits() & mask);
        }
        Ok((CpuStorage::F32(passed), layout.shape().clone()))
    }
}

fn numbers<'a>(storage: &'a CpuStorage, layout: &Layout) -> Result<&'a [f32]> {
    match layout.contiguous_offsets() {
        Some((start, end)) => Ok(&storage.as_slice()?[start..end]),
        None => bail!("the tensor is not contiguous"),
    }
}

#[cfg(test)]
mod tests {
    use candle_core::{Device, Var};

    use super::*;

    #[test]
    fn outputs_and_gradients_equal_those_of_the_composed_operations() -> Result<()> {
        let mut rng = fastrand::Rng::with_seed(0);
        let numbers = Vec::from_iter((0..40).map(|_| 2.0 * rng.f32() - 0.8));
        let rows = Var::from_vec(numbers, (10, 4), &Device::Cpu)?;
        let indices = Vec::from_iter((0..18).map(|_| rng.u32(..10)));
        let padded = indices.chunks(3).flat_map(|bag| [bag, &[PADDING]].concat());
        let bags = EmbeddingBags::<4>::new(padded.collect(), 4);
        let ours = clipped_relu(&bags.sum(&rows, (6, 4))?, 1.0)?;
        let selected = rows.index_select(&Tensor::new(indices, &Device::Cpu)?, 0)?;
        let composed = selected.reshape((6, 3, 4))?.sum(1)?.clamp(0f32, 1f32)?;
        let gradient = |output: &Tensor| -> Result<Tensor> {
            let mut gradients = output.exp()?.sum_all()?.backward()?;
            Ok(gradients.remove(&rows).unwrap())
        };
        for difference in [&ours - &composed, gradient(&ours)? - gradient(&composed)?] {
            assert!(difference?.abs()?.max_all()?.to_scalar::<f32>()? < 1e-5);
        }
        Ok(())
    }
}
