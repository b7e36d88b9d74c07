//! Where work in the background sends its messages.

use std::sync::Arc;

/// Delivers messages to their owner, from any thread.
pub(crate) struct Outbox<M>(Arc<dyn Fn(M) + Send + Sync>);

impl<M: 'static> Outbox<M> {
    pub fn new(deliver: impl Fn(M) + Send + Sync + 'static) -> Self {
        Self(Arc::new(deliver))
    }

    pub fn send(&self, message: M) {
        (self.0)(message);
    }

    /// An outbox for a part of the owner, whose messages `wrap` turns into the owner's.
    pub fn map<N: 'static>(&self, wrap: impl Fn(N) -> M + Send + Sync + 'static) -> Outbox<N> {
        let outbox = self.clone();
        Outbox::new(move |message| outbox.send(wrap(message)))
    }
}

impl<M> Clone for Outbox<M> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
