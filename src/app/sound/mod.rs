//! The program's few sounds. Without a sound device there is silence.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "rodio.rs")]
mod device;
mod synthesis;

use std::sync::mpsc::{self, SyncSender};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sound {
    Stone,
    Capture,
    Refusal,
    NewGame,
    /// The other player wants attention.
    Call,
    Won,
    Lost,
    Drawn,
}

/// Plays on a thread of its own, which begins with the first sound.
#[derive(Default)]
pub(super) struct Speaker(Option<SyncSender<Sound>>);

impl Speaker {
    pub fn play(&mut self, sound: Sound) {
        let queue = self.0.get_or_insert_with(|| {
            let (queue, sounds) = mpsc::sync_channel(2);
            std::thread::spawn(move || {
                let mut device = None;
                for sound in sounds {
                    // A device that was missing or has failed is tried afresh.
                    device = device.or_else(device::Device::open);
                    device.take_if(|device| device.play(synthesis::samples(sound)).is_none());
                }
            });
            queue
        });
        // A sound that would come late is better not heard.
        let _ = queue.try_send(sound);
    }
}
