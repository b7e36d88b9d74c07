//! Sound on Linux, through PulseAudio or PipeWire. This needs no C library to build or to run.

use std::io::{Cursor, Read};
use std::time::Duration;

use iced::futures::executor::block_on;
use pulseaudio::{AsPlaybackSource, Client, protocol};

use super::synthesis::SAMPLE_RATE;

/// An idle connection costs nothing, and the library never closes one.
pub const IDLE_TIMEOUT: Duration = Duration::MAX;

pub struct Device(Client);

impl Device {
    pub fn open() -> Option<Self> {
        Client::from_env(c"Wuzi").ok().map(Self)
    }

    /// Returns when the sound has been played.
    pub fn play(&self, samples: Vec<f32>) -> Option<()> {
        let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
        let mut bytes = Cursor::new(bytes);
        let source = move |buffer: &mut [u8]| bytes.read(buffer).unwrap_or(0);
        let parameters = protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::Float32Le,
                channels: 1,
                sample_rate: SAMPLE_RATE,
            },
            channel_map: protocol::ChannelMap::mono(),
            sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
            ..Default::default()
        };
        let source = source.as_playback_source();
        let stream = self.0.create_playback_stream(parameters, source);
        block_on(block_on(stream).ok()?.play_all()).ok()
    }
}
