//! One connection: a message per line, pings, and the limits on size, rate and silence.

use std::sync::atomic::{AtomicU64, Ordering};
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
}

impl PeerSender {
    pub(super) fn new() -> (Self, mpsc::Receiver<Message>) {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let (outbox, queue) = mpsc::channel(MAX_BURST as usize);
        let id = NEXT.fetch_add(1, Ordering::Relaxed);
        (Self { id, outbox }, queue)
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
        queue: &mut mpsc::Receiver<Message>,
    ) -> Result<(), NetError> {
        while let Some(message) = timeout(PING_INTERVAL, queue.recv())
            .await
            .unwrap_or(Some(Message::Ping))
        {
            self.send(&message).await?;
        }
        Ok(())
    }
}
