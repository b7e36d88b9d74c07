//! The thread that listens or calls, and carries messages.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::task::{self, AbortHandle};
use tokio::time::{sleep, timeout};

use super::internet::IrohEndpoint;
use super::invitation::Invitation;
use super::stream::{CLOSE_TIMEOUT, MessageStream};
use super::{Hello, Message, NetError, Peer, PeerId, RefusalReason, Route, Token, tcp};

/// Between two tries to listen or to call.
const RETRY_DELAY: Duration = Duration::from_secs(1);
const HELLO_TIMEOUT: Duration = Duration::from_secs(5);
/// Connections that have yet to say hello. One more pushes the oldest out.
const MAX_PENDING_PEERS: usize = 64;
/// Signals that wait to be read. Beyond that, the peers wait.
const EVENT_CAPACITY: usize = 64;

#[derive(Debug)]
pub(crate) enum TransportEvent {
    /// With the route as it turned out, and what a guest can type or paste.
    Listening(Route, Vec<String>),
    /// It could not listen or get through, and will try again.
    Failed(NetError),
    /// Someone has called, with the right version and secret.
    Accepted(Peer, Option<IpAddr>, Hello),
    Connected(Peer),
    Received(PeerId, Message),
    Lost(PeerId, NetError),
}

/// Dropping it ends the thread. Peers that were dropped before it get their last lines.
pub(crate) struct Transport {
    events: mpsc::Receiver<TransportEvent>,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Transport {
    /// Nothing is opened before `ready` returns. `wake` is called when there is a signal.
    pub fn open(
        route: Route,
        ready: impl FnOnce() + Send + 'static,
        wake: Arc<dyn Fn() + Send + Sync>,
    ) -> Self {
        let ((sender, events), (stop, stopped)) =
            (mpsc::channel(EVENT_CAPACITY), oneshot::channel());
        let thread = std::thread::spawn(move || {
            ready();
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build();
            let runtime = runtime.expect("the system can wait for sockets");
            runtime.block_on(async {
                let (busy, mut idle) = mpsc::channel(1);
                let (sender, mut endpoint) = (
                    EventSender {
                        sender,
                        wake,
                        _busy: busy,
                    },
                    None,
                );
                tokio::select! {
                    _ = sender.run(&route, &mut endpoint) => {}
                    _ = stopped => {}
                }
                drop(sender);
                let _ = timeout(CLOSE_TIMEOUT, idle.recv()).await;
                if let Some(endpoint) = endpoint {
                    let _ = timeout(CLOSE_TIMEOUT, endpoint.close()).await;
                }
            });
            // A name that is being looked up is not waited for.
            runtime.shutdown_background();
        });
        Self {
            events,
            stop: Some(stop),
            thread: Some(thread),
        }
    }

    pub fn next_event(&mut self) -> Option<TransportEvent> {
        self.events.try_recv().ok()
    }
}

impl Drop for Transport {
    fn drop(&mut self) {
        self.events.close();
        while self.next_event().is_some() {}
        self.stop = None;
        // The port must be free before the next game asks for it.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// The thread's end of the wire.
#[derive(Clone)]
struct EventSender {
    sender: mpsc::Sender<TransportEvent>,
    wake: Arc<dyn Fn() + Send + Sync>,
    /// When the last of these is gone, every connection has been closed.
    _busy: mpsc::Sender<Infallible>,
}

impl EventSender {
    async fn send(&self, event: TransportEvent) {
        if self.sender.send(event).await.is_ok() {
            (self.wake)();
        }
    }

    async fn run(&self, route: &Route, endpoint: &mut Option<IrohEndpoint>) -> Infallible {
        loop {
            if let Err(error) = self.listen_or_dial(route, endpoint).await {
                self.send(TransportEvent::Failed(error)).await;
            }
            sleep(RETRY_DELAY).await;
        }
    }

    /// Listens for good, or makes one call.
    async fn listen_or_dial(
        &self,
        route: &Route,
        kept: &mut Option<IrohEndpoint>,
    ) -> Result<(), NetError> {
        let mut pending = PendingPeers::default();
        let stream = match route {
            &Route::Listen(address) => {
                let (listener, address) = tcp::listen(address)?;
                let addresses = tcp::reachable_addresses(address)
                    .iter()
                    .map(ToString::to_string)
                    .collect();
                self.send(TransportEvent::Listening(
                    Route::Listen(Some(address)),
                    addresses,
                ))
                .await;
                loop {
                    let (stream, from) = tcp::accept(&listener).await;
                    pending
                        .spawn(
                            self.clone()
                                .await_hello(async { Some(stream) }, Some(from), None),
                        )
                        .await;
                }
            }
            Route::Invite(config) => {
                let (endpoint, config, invitation) = IrohEndpoint::for_host(config).await?;
                let (endpoint, secret) = (kept.insert(endpoint), Some(config.secret));
                self.send(TransportEvent::Listening(
                    Route::Invite(config),
                    vec![invitation.to_string()],
                ))
                .await;
                while let Some(incoming) = endpoint.accept().await {
                    pending
                        .spawn(self.clone().await_hello(incoming, None, secret))
                        .await;
                }
                return Err(NetError::Closed);
            }
            Route::Dial(addresses) => tcp::dial(addresses).await?,
            &Route::Invited {
                ref invitation,
                is_direct,
            } => {
                let invitation = Invitation::parse(invitation)?;
                let endpoint = match kept.clone() {
                    Some(endpoint) => endpoint,
                    None => IrohEndpoint::for_guest(&invitation, is_direct).await?,
                };
                kept.insert(endpoint).dial(&invitation, is_direct).await?
            }
        };
        // A task of its own, which outlives this one to say goodbye.
        let _ = task::spawn(self.clone().serve_peer(stream, TransportEvent::Connected)).await;
        Ok(())
    }

    /// Until it has said a proper hello, a caller does not come to the program's notice.
    async fn await_hello(
        self,
        incoming: impl Future<Output = Option<MessageStream>>,
        from: Option<IpAddr>,
        secret: Option<Token>,
    ) {
        let first_line = async {
            let mut stream = incoming.await?;
            Some((stream.reader.next().await, stream))
        };
        let Ok(Some((line, mut stream))) = timeout(HELLO_TIMEOUT, first_line).await else {
            return;
        };
        let has_secret = |hello: &Hello| {
            secret.is_none_or(|secret| hello.secret.is_some_and(|given| given.secure_eq(secret)))
        };
        let reason = match line {
            Ok(Message::Hello(hello)) if has_secret(&hello) => {
                task::spawn(self.serve_peer(stream, move |peer| {
                    TransportEvent::Accepted(peer, from, hello)
                }));
                return;
            }
            Ok(Message::Hello(_)) => RefusalReason::Secret,
            Err(NetError::OtherVersion(_)) => RefusalReason::Version,
            _ => return,
        };
        let _ = stream.writer.send(&Message::refusal(reason)).await;
        stream.close().await;
    }

    async fn serve_peer(
        self,
        mut stream: MessageStream,
        first_event: impl FnOnce(Peer) -> TransportEvent,
    ) {
        let (peer, mut queue) = Peer::new();
        let id = peer.id;
        self.send(first_event(peer)).await;
        let MessageStream { reader, writer } = &mut stream;
        let receive = async {
            loop {
                match reader.next().await? {
                    Message::Ping => {}
                    message => self.send(TransportEvent::Received(id, message)).await,
                }
            }
        };
        let send = async {
            let sent = writer.send_all(&mut queue).await;
            // What the peer said before it went must still be read.
            if sent.is_err() {
                sleep(CLOSE_TIMEOUT).await;
            }
            sent
        };
        let end: Result<(), NetError> = tokio::select! {
            end = receive => end,
            end = send => end,
        };
        match end {
            Ok(()) => stream.close().await,
            Err(error) => self.send(TransportEvent::Lost(id, error)).await,
        }
    }
}

#[derive(Default)]
struct PendingPeers(VecDeque<AbortHandle>);

impl PendingPeers {
    async fn spawn(&mut self, hello: impl Future<Output = ()> + Send + 'static) {
        self.0.retain(|task| !task.is_finished());
        self.0.push_back(task::spawn(hello).abort_handle());
        if self.0.len() > MAX_PENDING_PEERS
            && let Some(oldest) = self.0.pop_front()
        {
            oldest.abort();
        }
        // However fast the next ones come, this one gets to speak.
        task::yield_now().await;
    }
}

impl Drop for PendingPeers {
    fn drop(&mut self) {
        self.0.iter().for_each(AbortHandle::abort);
    }
}
