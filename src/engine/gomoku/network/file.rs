//! The weights file, which `docs/formats.md` describes.

use super::inputs::{LINE_KEYS, ROWS, Row, mirror_row};
use super::{FEATURES, HIDDEN, Head, Network};
use crate::rules::{ByColor, Color};

/// Version 1 has only the lines of free points, and no second hidden layer.
const VERSION_1_HEADER: &str = "wuzi network 1\n";

/// Bytes that are not a network of a version and a size that this program has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InvalidWeights;

fn header() -> String {
    format!("wuzi network 2\nrows {ROWS} features {FEATURES} hidden {HIDDEN} {HIDDEN}\n")
}

/// One of each pair of mirror images.
fn stored_rows(rows: Row) -> impl Iterator<Item = Row> {
    (0..rows).filter(|&row| row <= mirror_row(row))
}

impl Network {
    #[cfg(any(test, feature = "train"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = header().into_bytes();
        for row in stored_rows(ROWS) {
            bytes.extend(self.embeddings()[usize::from(row)].map(i8::cast_unsigned));
        }
        for color in [Color::Black, Color::White] {
            let mut head = self.heads[color].clone();
            let weights = head.parameters_mut().into_iter().flatten();
            bytes.extend(weights.flat_map(|weight| weight.to_le_bytes()));
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, InvalidWeights> {
        let after = |header: &str| bytes.strip_prefix(header.as_bytes());
        let (mut rest, rows, parameters) = match (after(VERSION_1_HEADER), after(&header())) {
            (Some(rest), _) => (rest, LINE_KEYS, Head::VERSION_1_PARAMETERS),
            (_, Some(rest)) => (rest, ROWS, Head::PARAMETERS),
            _ => return Err(InvalidWeights),
        };
        let mut network = Self::with_zero_embeddings(ByColor::from_fn(|_| Head::neutral()));
        for row in stored_rows(rows) {
            network.set_embedding(row, bytemuck::must_cast(take_bytes::<FEATURES>(&mut rest)?));
        }
        for color in [Color::Black, Color::White] {
            let stored = network.heads[color].parameters_mut().into_iter();
            for weight in stored.take(parameters).flatten() {
                *weight = Some(f32::from_le_bytes(take_bytes(&mut rest)?))
                    .filter(|weight| weight.abs() < 1e3)
                    .ok_or(InvalidWeights)?;
            }
        }
        rest.is_empty().then_some(network).ok_or(InvalidWeights)
    }
}

fn take_bytes<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], InvalidWeights> {
    let (first, rest) = bytes.split_first_chunk().ok_or(InvalidWeights)?;
    *bytes = rest;
    Ok(*first)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rule;

    #[test]
    fn weights_of_both_versions_round_trip() {
        for network in [Network::of_skills, Network::strongest].map(|get| get(Rule::Renju)) {
            let read = Network::from_bytes(&network.to_bytes()).unwrap();
            assert!(read.embeddings() == network.embeddings() && read.heads == network.heads);
        }
    }

    #[test]
    fn damaged_weights_and_those_of_another_size_are_refused() {
        let bytes = Network::strongest(Rule::Renju).to_bytes();
        let (cut, end) = bytes.split_at(bytes.len() - 4);
        let (too_long, with_nan) = ([&bytes, end].concat(), [cut, &[0xff; 4]].concat());
        let wider = header().replace("features 64", "features 96");
        let wider = [wider.as_bytes(), &bytes[wider.len()..]].concat();
        for damaged in [cut, &bytes[1..], &too_long, &with_nan, &wider] {
            assert!(Network::from_bytes(damaged).is_err());
        }
    }
}
