//! One connection: lines in, lines out, a heartbeat, and the limits that a peer must keep.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::sync::mpsc;
use tokio::time::timeout;

use super::{Fault, Message, Role};

const HEARTBEAT: Duration = Duration::from_secs(2);
/// Without a whole line for so long, the link is lost.
const SILENCE: Duration = Duration::from_secs(7);
/// A peer may send so many lines at once, and so many more each second.
const BURST: f64 = 2_000.0;
const RATE: f64 = 50.0;
/// How long the last lines are given to arrive.
pub(super) const FAREWELL: Duration = Duration::from_millis(500);

pub(crate) type PeerId = u64;

/// Dropping its last clone closes the connection, after what has been sent.
#[derive(Clone, Debug)]
pub(crate) struct Peer {
    pub id: PeerId,
    outbox: mpsc::Sender<Message>,
}

impl Peer {
    pub(super) fn new() -> (Self, mpsc::Receiver<Message>) {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let (outbox, queue) = mpsc::channel(BURST as usize);
        (
            Self {
                id: NEXT.fetch_add(1, Ordering::Relaxed),
                outbox,
            },
            queue,
        )
    }

    /// Fails if the peer has let too much pile up unread.
    pub fn send(&self, message: Message) -> Result<(), Fault> {
        match self.outbox.try_send(message) {
            Err(mpsc::error::TrySendError::Full(_)) => Err(Fault::Silence),
            _ => Ok(()),
        }
    }
}

pub(super) struct Link {
    pub reader: Reader,
    pub writer: Writer,
}

pub(super) struct Reader {
    lines: BufReader<Box<dyn AsyncRead + Send + Unpin>>,
    longest: u64,
    credit: f64,
    last: Instant,
}

pub(super) struct Writer(Box<dyn AsyncWrite + Send + Unpin>);

impl Link {
    pub fn new(
        read: impl AsyncRead + Send + Unpin + 'static,
        write: impl AsyncWrite + Send + Unpin + 'static,
        peer: Role,
    ) -> Self {
        let longest = match peer {
            Role::Host => 64 << 10,
            Role::Guest => 4 << 10,
        };
        let reader = Reader {
            lines: BufReader::new(Box::new(read)),
            longest,
            credit: BURST,
            last: Instant::now(),
        };
        Self {
            reader,
            writer: Writer(Box::new(write)),
        }
    }

    /// Closing with lines unread would reset the connection, and could lose the last ones sent.
    pub async fn close(mut self) {
        let farewell = async {
            let _ = self.writer.0.shutdown().await;
            while self.reader.next().await.is_ok() {}
        };
        let _ = timeout(FAREWELL, farewell).await;
    }
}

impl Reader {
    pub async fn next(&mut self) -> Result<Message, Fault> {
        let (mut line, mut limited) = (Vec::new(), (&mut self.lines).take(self.longest));
        match timeout(SILENCE, limited.read_until(b'\n', &mut line)).await {
            Err(_) => return Err(Fault::Silence),
            Ok(Ok(_)) if line.ends_with(b"\n") => {}
            Ok(Ok(length)) if length as u64 == self.longest => return Err(Fault::Flood),
            Ok(_) => return Err(Fault::Closed),
        }
        let rested = std::mem::replace(&mut self.last, Instant::now()).elapsed();
        self.credit = (self.credit + RATE * rested.as_secs_f64()).min(BURST) - 1.0;
        if self.credit < 0.0 {
            Err(Fault::Flood)
        } else {
            Message::parse(&line)
        }
    }
}

impl Writer {
    pub async fn send(&mut self, message: &Message) -> Result<(), Fault> {
        let written = timeout(SILENCE, self.0.write_all(&message.to_line())).await;
        written
            .map_err(|_| Fault::Silence)?
            .map_err(|_| Fault::Closed)
    }

    /// Until the queue's [`Peer`] is dropped.
    pub async fn send_all(&mut self, queue: &mut mpsc::Receiver<Message>) -> Result<(), Fault> {
        while let Some(message) = timeout(HEARTBEAT, queue.recv())
            .await
            .unwrap_or(Some(Message::Ping))
        {
            self.send(&message).await?;
        }
        Ok(())
    }
}
