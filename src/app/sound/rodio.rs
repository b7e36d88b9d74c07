//! Sound on Windows and macOS.

use std::num::NonZero;
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

use super::synthesis::SAMPLE_RATE;

/// An open device keeps the processor awake, and does not report being unplugged.
pub const IDLE_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Device(MixerDeviceSink);

impl Device {
    pub fn open() -> Option<Self> {
        let mut sink = DeviceSinkBuilder::open_default_sink().ok()?;
        sink.log_on_drop(false);
        Some(Self(sink))
    }

    pub fn play(&self, samples: Vec<f32>) -> Option<()> {
        let sound = SamplesBuffer::new(NonZero::new(1)?, NonZero::new(SAMPLE_RATE)?, samples);
        self.0.mixer().add(sound);
        Some(())
    }
}
