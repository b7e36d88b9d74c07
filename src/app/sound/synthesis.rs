//! Synthesises the sounds. Each is a few strikes on wood or a chime, made of decaying sine waves.

use std::f32::consts::TAU;

use crate::play::MoveWithCaptures;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Stone,
    Capture,
    Refusal,
    NewGame,
    /// The other player is waiting for the user.
    Attention,
    Won,
    Lost,
    Drawn,
}

impl Sound {
    pub fn of_move(played: &MoveWithCaptures) -> Self {
        if played.captured.is_empty() {
            Self::Stone
        } else {
            Self::Capture
        }
    }
}

pub const SAMPLE_RATE: u32 = 44_100;

/// Each partial's pitch as a multiple of the strike's, its loudness, and the seconds in which it
/// falls to a third.
type Timbre = &'static [(f32, f32, f32)];

const STONE_ON_WOOD: Timbre = &[
    (1.0, 0.2, 0.018),
    (2.3, 0.16, 0.012),
    (4.9, 0.2, 0.007),
    (8.7, 0.16, 0.004),
    (14.2, 0.1, 0.002),
];
const KNOCK: Timbre = &[(1.0, 0.36, 0.028), (2.1, 0.12, 0.016)];
const CHIME: Timbre = &[(1.0, 0.2, 0.13), (2.0, 0.04, 0.08), (4.0, 0.03, 0.03)];

/// Notes of the Chinese pentatonic scale on C, in hertz.
const C5: f32 = 523.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;
const A5: f32 = 880.0;

pub fn synthesise(sound: Sound) -> Vec<f32> {
    let (timbre, gap, pitches): (Timbre, f32, &[f32]) = match sound {
        Sound::Stone => (STONE_ON_WOOD, 0.0, &[330.0]),
        Sound::Capture => (STONE_ON_WOOD, 0.075, &[330.0, 520.0, 610.0]),
        Sound::Refusal => (KNOCK, 0.1, &[196.0, 165.0]),
        Sound::NewGame => (CHIME, 0.09, &[C5, G5]),
        Sound::Attention => (CHIME, 0.0, &[A5]),
        Sound::Won => (CHIME, 0.1, &[C5, E5, G5, 2.0 * C5]),
        Sound::Lost => (CHIME, 0.16, &[E5, C5, A5 / 2.0]),
        Sound::Drawn => (CHIME, 0.16, &[G5, G5]),
    };
    let strike = |pitch: f32, time: f32| {
        let partial = |&(multiple, loudness, decay): &(f32, f32, f32)| {
            loudness * (TAU * pitch * multiple * time).sin() * (-time / decay).exp()
        };
        timbre.iter().map(partial).sum::<f32>()
    };
    let sample = |number: u32| {
        let since =
            |index: usize| (number as f32 / SAMPLE_RATE as f32 - gap * index as f32).max(0.0);
        let strikes = 0..pitches.len();
        strikes.map(|n| strike(pitches[n], since(n))).sum()
    };
    let seconds = gap * (pitches.len() - 1) as f32 + 5.0 * timbre[0].2;
    (0..(seconds * SAMPLE_RATE as f32) as u32)
        .map(sample)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::{Sound::*, *};

    #[test]
    fn every_sound_is_heard_does_not_clip_and_ends_without_a_click() {
        for sound in [
            Stone, Capture, Refusal, NewGame, Attention, Won, Lost, Drawn,
        ] {
            let samples = synthesise(sound);
            let peak = samples.iter().copied().map(f32::abs).fold(0.0, f32::max);
            assert!((0.15..0.9).contains(&peak), "{sound:?}: {peak}");
            assert_eq!(samples[0], 0.0, "{sound:?}");
            assert!(samples.last().unwrap().abs() < 0.005, "{sound:?}");
        }
    }
}
