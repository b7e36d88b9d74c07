//! The thread that does all writing, in order. Unlike a job, a write is never cancelled.

use std::sync::mpsc::{self, Sender};

use super::Outbox;
use super::autosaver::Autosaver;
use super::job::{JobCrash, catch_panic};

type QueuedWrite = Box<dyn FnOnce(&mut Autosaver) + Send>;

#[derive(Clone)]
pub(crate) struct WriteQueue(Sender<QueuedWrite>);

impl WriteQueue {
    pub(super) fn start(mut autosaver: Autosaver, panics: Outbox<JobCrash>) -> Self {
        let (sender, queue) = mpsc::channel::<QueuedWrite>();
        std::thread::spawn(move || {
            for write in queue {
                if let Err(error) = catch_panic(|| write(&mut autosaver)) {
                    panics.send(error);
                }
            }
        });
        Self(sender)
    }

    /// Runs `write` after all that was queued before it.
    pub fn queue(&self, write: impl FnOnce() + Send + 'static) {
        self.queue_with_autosaver(|_| write());
    }

    pub(super) fn queue_with_autosaver(&self, write: impl FnOnce(&mut Autosaver) + Send + 'static) {
        self.0
            .send(Box::new(write))
            .expect("the thread outlives its senders");
    }

    /// Blocks until all that is queued has been done. The window never calls it.
    pub fn flush(&self) {
        let (sender, done) = mpsc::channel::<()>();
        self.queue(move || drop(sender));
        let _ = done.recv();
    }
}
