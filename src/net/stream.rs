//! One connection: a message per line, pings, and the limits on size, rate and silence.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::{Message, NetError, Role};

const PING_INTERVAL: Duration = Duration::from_secs(2);
/// The connection counts as lost after this long without a complete line.
const IDLE_TIMEOUT: Duration = Duration::from_secs(7);
/// The rate limit is a token bucket of this many lines, refilled at `LINES_PER_SECOND`.
const MAX_BURST: f64 = 2_000.0;
const LINES_PER_SECOND: f64 = 50.0;
/// How long closing waits for the last messages.
pub(super) const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);

pub(crate) type PeerId = u64;

/// Dropping its last clone closes the connection, after what has been sent.
#[derive(Clone, Debug)]
pub(crate) struct PeerSender {
    pub id: PeerId,
    outbox: mpsc::Sender<Message>,
    last_sent: LastSent,
}

/// The network thread's end of a [`PeerSender`].
pub(super) struct SendQueue {
    messages: mpsc::Receiver<Message>,
    last_sent: LastSent,
}

/// When the last line was sent.
#[derive(Clone, Debug)]
struct LastSent(Arc<Mutex<Instant>>);

impl LastSent {
    fn set(&self, time: Instant) {
        *self.0.lock().expect("no holder panics") = time;
    }

    fn overdue(&self) -> Option<Duration> {
        let silence = self.0.lock().expect("no holder panics").elapsed();
        (silence > IDLE_TIMEOUT).then_some(silence)
    }
}

impl PeerSender {
    pub(super) fn new() -> (Self, SendQueue) {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let (outbox, messages) = mpsc::channel(MAX_BURST as usize);
        let id = NEXT.fetch_add(1, Ordering::Relaxed);
        let last_sent = LastSent(Arc::new(Mutex::new(Instant::now())));
        let peer = Self {
            id,
            outbox,
            last_sent: last_sent.clone(),
        };
        (
            peer,
            SendQueue {
                messages,
                last_sent,
            },
        )
    }

    /// A peer to which nothing has been sent for this long.
    #[cfg(test)]
    pub fn after_silence(silence: Duration) -> Self {
        let (peer, _) = Self::new();
        peer.last_sent.set(Instant::now() - silence);
        peer
    }

    /// How long this side has sent nothing, if that is long enough for the peer to have hung up.
    /// It happens when the program has been suspended.
    pub fn own_silence(&self) -> Option<Duration> {
        self.last_sent.overdue()
    }

    /// Fails if the peer has let too much pile up unread.
    pub fn send(&self, message: Message) -> Result<(), NetError> {
        match self.outbox.try_send(message) {
            Err(mpsc::error::TrySendError::Full(_)) => Err(NetError::TimedOut),
            _ => Ok(()),
        }
    }
}

pub(super) struct MessageStream {
    pub reader: MessageReader,
    pub writer: MessageWriter,
}

pub(super) struct MessageReader {
    lines: BufReader<Box<dyn AsyncRead + Send + Unpin>>,
    max_line_len: u64,
    credit: f64,
    last_read: Instant,
}

pub(super) struct MessageWriter(Box<dyn AsyncWrite + Send + Unpin>);

impl MessageStream {
    pub fn new(
        read: impl AsyncRead + Send + Unpin + 'static,
        write: impl AsyncWrite + Send + Unpin + 'static,
        peer: Role,
    ) -> Self {
        let max_line_len = match peer {
            Role::Host => 64 << 10,
            Role::Guest => 4 << 10,
        };
        let reader = MessageReader {
            lines: BufReader::new(Box::new(read)),
            max_line_len,
            credit: MAX_BURST,
            last_read: Instant::now(),
        };
        let writer = MessageWriter(Box::new(write));
        Self { reader, writer }
    }

    /// Closing with lines unread would reset the connection, and could lose the last ones sent.
    pub async fn close(mut self) {
        let drain = async {
            let _ = self.writer.0.shutdown().await;
            while self.reader.next().await.is_ok() {}
        };
        let _ = timeout(CLOSE_TIMEOUT, drain).await;
    }
}

impl MessageReader {
    pub async fn next(&mut self) -> Result<Message, NetError> {
        let (mut line, mut limited) = (Vec::new(), (&mut self.lines).take(self.max_line_len));
        match timeout(IDLE_TIMEOUT, limited.read_until(b'\n', &mut line)).await {
            Err(_) => return Err(NetError::TimedOut),
            Ok(Ok(_)) if line.ends_with(b"\n") => {}
            Ok(Ok(length)) if length as u64 == self.max_line_len => return Err(NetError::Flood),
            Ok(_) => return Err(NetError::Closed),
        }
        let idle = std::mem::replace(&mut self.last_read, Instant::now()).elapsed();
        self.credit = (self.credit + LINES_PER_SECOND * idle.as_secs_f64()).min(MAX_BURST) - 1.0;
        if self.credit < 0.0 {
            return Err(NetError::Flood);
        }
        Message::parse(&line)
    }
}

impl MessageWriter {
    pub async fn send(&mut self, message: &Message) -> Result<(), NetError> {
        let written = timeout(IDLE_TIMEOUT, self.0.write_all(&message.to_line())).await;
        written
            .map_err(|_| NetError::TimedOut)?
            .map_err(|_| NetError::Closed)
    }

    /// Sends the queued messages, or pings when idle, until the queue's [`PeerSender`] is dropped.
    pub async fn forward_queue_with_pings(
        &mut self,
        queue: &mut SendQueue,
    ) -> Result<(), NetError> {
        while let Some(message) = timeout(PING_INTERVAL, queue.messages.recv())
            .await
            .unwrap_or(Some(Message::Ping))
        {
            // The silence must stay visible to `Peer::own_silence`, whichever thread wakes first.
            if queue.last_sent.overdue().is_some() {
                return Err(NetError::TimedOut);
            }
            queue.last_sent.set(Instant::now());
            self.send(&message).await?;
        }
        Ok(())
    }
}
