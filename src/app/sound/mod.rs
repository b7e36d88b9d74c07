//! The program's few sounds. Without a sound device there is silence.

#[cfg_attr(target_os = "linux", path = "pulse.rs")]
#[cfg_attr(not(target_os = "linux"), path = "rodio.rs")]
mod device;
mod synthesis;

use std::sync::mpsc::{self, Receiver, SyncSender};

pub use synthesis::Sound;

/// Plays sounds on its own thread, which starts with the first sound.
#[derive(Default)]
pub(super) struct SoundPlayer(Option<SyncSender<Sound>>);

impl SoundPlayer {
    pub fn play(&mut self, sound: Sound) {
        let queue = self.0.get_or_insert_with(|| {
            let (queue, sounds) = mpsc::sync_channel(2);
            std::thread::spawn(move || play_queued(&sounds));
            queue
        });
        // When the queue is full the sound is dropped, since it would play too late.
        let _ = queue.try_send(sound);
    }
}

/// Reopens the device after a failure, or after a silence longer than its `IDLE_TIMEOUT`.
fn play_queued(sounds: &Receiver<Sound>) {
    for first in sounds {
        let Some(device) = device::Device::open() else {
            continue;
        };
        let later = std::iter::from_fn(|| sounds.recv_timeout(device::IDLE_TIMEOUT).ok());
        let mut queued = [first].into_iter().chain(later);
        queued.try_for_each(|sound| device.play(synthesis::synthesise(sound)));
    }
}
