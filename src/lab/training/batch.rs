//! Examples in the form that the forward pass takes. Each has a list of its *active* points, those
//! with a stone in an input, padded to a common length.

use candle_core::{Device::Cpu, Result, Tensor};

use super::embeddings::HALF;
use super::examples::{Dataset, Example};
use super::ops::{EmbeddingBags, PADDING};
use crate::engine::gomoku::cells::{CELLS, CellIndex, CellSet};
use crate::engine::gomoku::network::FEATURES;
use crate::engine::gomoku::network::head::{OFFSET_CLASSES, offset_classifier};
use crate::engine::gomoku::network::inputs::BoardInputs;
use crate::rules::gomoku::Point;
use crate::rules::{ByColor, Color};

/// Takes a point out of a softmax.
const EXCLUDED_LOGIT: f32 = -1e4;

pub(super) struct Batch {
    pub examples: usize,
    pub points: usize,
    /// For each point, the mover's views of its inputs, and then the opponent's.
    pub views: EmbeddingBags<HALF>,
    /// For each example, its points.
    pub pooling: EmbeddingBags<FEATURES>,
    /// For each point, its own policy term, and those of its eight neighbours.
    pub policy_terms: EmbeddingBags<1>,
    /// For each point, its offset classes from the last two moves.
    pub offsets: EmbeddingBags<1>,
    /// What is added to the logits, to leave only the free points.
    pub policy_mask: Tensor,
    pub value_targets: Tensor,
    /// One for the point of the best move. A row of zeros where there is no target.
    pub policy_targets: Tensor,
}

pub(super) fn active_points(dataset: &Dataset, example: Example) -> CellSet {
    let board = Point::all(example.size).map(CellIndex::from).collect();
    CellSet::from_iter(dataset.moves_leading_to(example).iter().copied())
        .neighbourhood(2, 4, &board)
}

impl Batch {
    /// Each example comes with its active points.
    pub fn new(
        dataset: &Dataset,
        examples: &[(Example, Vec<CellIndex>)],
        view_indices: &[ByColor<u32>],
    ) -> Result<Self> {
        let longest = examples.iter().map(|(_, active)| active.len()).max();
        let shape = (examples.len(), longest.unwrap_or(0).max(1));
        let total = shape.0 * shape.1;
        let mut views = vec![[[PADDING; 8]; 2]; total];
        let (mut terms, mut offsets) = (vec![[PADDING; 9]; total], vec![[PADDING; 2]; total]);
        let (mut mask, mut policy_targets) = (vec![EXCLUDED_LOGIT; total], vec![0f32; total]);
        for (number, (example, active)) in examples.iter().enumerate() {
            let (moves, mover) = (dataset.moves_leading_to(*example), example.mover());
            let (mut inputs, mut occupied) = (BoardInputs::empty(example.size), CellSet::default());
            for (&cell, color) in moves
                .iter()
                .zip([Color::Black, Color::White].into_iter().cycle())
            {
                inputs.add_stone((cell, color), |_, _| ());
                occupied.insert(cell);
            }
            let points = (number * shape.1..).zip(active.iter().copied());
            let mut point_of = [None; CELLS];
            for (point, cell) in points.clone() {
                point_of[cell.index()] = Some(point as u32);
            }
            let term = |index: usize, kind| point_of[index].map_or(PADDING, |it| 3 * it + kind);
            let classifiers =
                [0, 1].map(|ago| offset_classifier(moves.iter().nth_back(ago).copied()));
            for (point, cell) in points {
                let rows = inputs.rows(cell).map(|row| &view_indices[usize::from(row)]);
                views[point] = [mover, !mover].map(|color| rows.map(|views| views[color]));
                if occupied.contains(cell) {
                    continue;
                }
                let [beside, diagonal] = cell.neighbour_indices();
                terms[point][0] = term(cell.index(), 0);
                terms[point][1..5].copy_from_slice(&beside.map(|index| term(index, 1)));
                terms[point][5..].copy_from_slice(&diagonal.map(|index| term(index, 2)));
                offsets[point] =
                    [0, 1].map(|ago| (ago * OFFSET_CLASSES + classifiers[ago](cell)) as u32);
                mask[point] = 0.0;
                policy_targets[point] = f32::from(example.policy_target == Some(cell));
            }
        }
        let value_targets = examples.iter().map(|(example, _)| example.value_target);
        Ok(Self {
            examples: shape.0,
            points: shape.1,
            views: EmbeddingBags::new(views.into_flattened().into_flattened(), 8),
            pooling: EmbeddingBags::new((0..total as u32).collect(), shape.1),
            policy_terms: EmbeddingBags::new(terms.into_flattened(), 9),
            offsets: EmbeddingBags::new(offsets.into_flattened(), 2),
            policy_mask: Tensor::from_vec(mask, shape, &Cpu)?,
            value_targets: Tensor::from_iter(value_targets, &Cpu)?,
            policy_targets: Tensor::from_vec(policy_targets, shape, &Cpu)?,
        })
    }
}
