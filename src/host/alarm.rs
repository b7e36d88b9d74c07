//! Wakes the front end at a set time, so that it needs no timer of its own.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Instant;

use super::Waker;

/// Its thread ends when it is dropped.
pub(super) struct Alarm(Sender<Option<Instant>>);

impl Alarm {
    pub fn new(waker: Waker) -> Self {
        let (sender, settings) = mpsc::channel::<Option<Instant>>();
        std::thread::spawn(move || {
            let mut due: Option<Instant> = None;
            loop {
                let next = match due {
                    Some(due) => {
                        settings.recv_timeout(due.saturating_duration_since(Instant::now()))
                    }
                    None => settings.recv().map_err(RecvTimeoutError::from),
                };
                due = match next {
                    Ok(setting) => setting,
                    Err(RecvTimeoutError::Disconnected) => return,
                    Err(RecvTimeoutError::Timeout) => {
                        waker();
                        None
                    }
                };
            }
        });
        Self(sender)
    }

    /// Replaces the earlier setting.
    pub fn set(&self, due: Option<Instant>) {
        let _ = self.0.send(due);
    }
}
