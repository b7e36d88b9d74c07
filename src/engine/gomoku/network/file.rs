//! The weights file: a signature with the version, the embedding of one of each pair of mirrored
//! windows, and then the two heads as little-endian floats.

use super::{Embedding, FEATURES, Head, MAX_WEIGHT, Network};
use crate::engine::gomoku::window::{WindowKey, WindowLayout};
use crate::rules::{ByColor, Color};

const SIGNATURE: &[u8] = b"wuzi network 1\n";

/// Bytes that are not a network of this version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InvalidWeights;

fn canonical_window_keys() -> impl Iterator<Item = WindowKey> {
    (0..WindowLayout::SHORT.key_count() as WindowKey)
        .filter(|&key| key <= WindowLayout::SHORT.mirror_key(key))
}

impl Network {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = SIGNATURE.to_vec();
        bytes.extend(
            canonical_window_keys().flat_map(|key| self.embedding(key).0.map(i8::cast_unsigned)),
        );
        for color in [Color::Black, Color::White] {
            let mut head = self.heads[color].clone();
            bytes.extend(head.weights_mut().flat_map(|weight| weight.to_le_bytes()));
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, InvalidWeights> {
        let mut rest = bytes.strip_prefix(SIGNATURE).ok_or(InvalidWeights)?;
        let heads = ByColor::new(Head::ZERO, Head::ZERO);
        let mut network = Self::new(|_| Embedding([0; FEATURES]), heads);
        for key in canonical_window_keys() {
            let weight = |byte: u8| byte.cast_signed().clamp(-MAX_WEIGHT, MAX_WEIGHT);
            let embedding = Embedding(take_bytes(&mut rest)?.map(weight));
            network.embeddings[key as usize] = embedding;
            network.embeddings[WindowLayout::SHORT.mirror_key(key) as usize] = embedding;
        }
        for color in [Color::Black, Color::White] {
            for weight in network.heads[color].weights_mut() {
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
    fn weights_round_trip_and_damaged_ones_are_refused() {
        let network = Network::built_in(Rule::Renju);
        let bytes = network.to_bytes();
        assert!(Network::from_bytes(&bytes).unwrap() == *network);
        let (cut, end) = bytes.split_at(bytes.len() - 4);
        let (too_long, with_nan) = ([&bytes, end].concat(), [cut, &[0xff; 4]].concat());
        for damaged in [cut, &bytes[1..], &too_long, &with_nan] {
            assert!(Network::from_bytes(damaged).is_err());
        }
    }
}
