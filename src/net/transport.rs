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
        let ((sender, signals), (stop, stopped)) =
            (mpsc::channel(EVENT_CAPACITY), oneshot::channel());
        let thread = std::thread::spawn(move || {
            ready();
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build();
            let runtime = runtime.expect("the system can wait for sockets");
            runtime.block_on(async {
                let (busy, mut idle) = mpsc::channel(1);
                let (post, mut tunnel) = (
                    EventSender {
                        sender,
                        wake,
                        _busy: busy,
                    },
                    None,
                );
                tokio::select! {
                    _ = post.run(&route, &mut tunnel) => {}
                    _ = stopped => {}
                }
                drop(post);
                let _ = timeout(CLOSE_TIMEOUT, idle.recv()).await;
                if let Some(tunnel) = tunnel {
                    let _ = timeout(CLOSE_TIMEOUT, tunnel.close()).await;
                }
            });
            // A name that is being looked up is not waited for.
            runtime.shutdown_background();
        });
        Self {
            events: signals,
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
    async fn send(&self, signal: TransportEvent) {
        if self.sender.send(signal).await.is_ok() {
            (self.wake)();
        }
    }

    async fn run(&self, route: &Route, tunnel: &mut Option<IrohEndpoint>) -> Infallible {
        loop {
            if let Err(fault) = self.listen_or_dial(route, tunnel).await {
                self.send(TransportEvent::Failed(fault)).await;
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
        let mut strangers = PendingPeers::default();
        let link = match route {
            &Route::Listen(address) => {
                let (listener, address) = tcp::listen(address)?;
                let places = tcp::reachable_addresses(address)
                    .iter()
                    .map(ToString::to_string)
                    .collect();
                self.send(TransportEvent::Listening(
                    Route::Listen(Some(address)),
                    places,
                ))
                .await;
                loop {
                    let (link, from) = tcp::accept(&listener).await;
                    strangers
                        .spawn(
                            self.clone()
                                .await_hello(async { Some(link) }, Some(from), None),
                        )
                        .await;
                }
            }
            Route::Invite(venue) => {
                let (tunnel, venue, invitation) = IrohEndpoint::for_host(venue).await?;
                let (tunnel, secret) = (kept.insert(tunnel), Some(venue.secret));
                self.send(TransportEvent::Listening(
                    Route::Invite(venue),
                    vec![invitation.to_string()],
                ))
                .await;
                while let Some(caller) = tunnel.accept().await {
                    strangers
                        .spawn(self.clone().await_hello(caller, None, secret))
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
                let tunnel = match kept.clone() {
                    Some(tunnel) => tunnel,
                    None => IrohEndpoint::for_guest(&invitation, is_direct).await?,
                };
                kept.insert(tunnel).dial(&invitation, is_direct).await?
            }
        };
        // A task of its own, which outlives this one to say goodbye.
        let _ = task::spawn(self.clone().serve_peer(link, TransportEvent::Connected)).await;
        Ok(())
    }

    /// Until it has said a proper hello, a caller does not come to the program's notice.
    async fn await_hello(
        self,
        caller: impl Future<Output = Option<MessageStream>>,
        from: Option<IpAddr>,
        secret: Option<Token>,
    ) {
        let first_line = async {
            let mut link = caller.await?;
            Some((link.reader.next().await, link))
        };
        let Ok(Some((line, mut link))) = timeout(HELLO_TIMEOUT, first_line).await else {
            return;
        };
        let knows = |hello: &Hello| {
            secret.is_none_or(|secret| hello.secret.is_some_and(|said| said.secure_eq(secret)))
        };
        let why = match line {
            Ok(Message::Hello(hello)) if knows(&hello) => {
                task::spawn(self.serve_peer(link, move |peer| {
                    TransportEvent::Accepted(peer, from, hello)
                }));
                return;
            }
            Ok(Message::Hello(_)) => RefusalReason::Secret,
            Err(NetError::OtherVersion(_)) => RefusalReason::Version,
            _ => return,
        };
        let _ = link.writer.send(&Message::refusal(why)).await;
        link.close().await;
    }

    async fn serve_peer(
        self,
        mut link: MessageStream,
        announce: impl FnOnce(Peer) -> TransportEvent,
    ) {
        let (peer, mut queue) = Peer::new();
        let id = peer.id;
        self.send(announce(peer)).await;
        let MessageStream { reader, writer } = &mut link;
        let hear = async {
            loop {
                match reader.next().await? {
                    Message::Ping => {}
                    message => self.send(TransportEvent::Received(id, message)).await,
                }
            }
        };
        let speak = async {
            let sent = writer.send_all(&mut queue).await;
            // What the peer said before it went must still be read.
            if sent.is_err() {
                sleep(CLOSE_TIMEOUT).await;
            }
            sent
        };
        let end: Result<(), NetError> = tokio::select! {
            end = hear => end,
            end = speak => end,
        };
        match end {
            Ok(()) => link.close().await,
            Err(fault) => self.send(TransportEvent::Lost(id, fault)).await,
        }
    }
}

#[derive(Default)]
struct PendingPeers(VecDeque<AbortHandle>);

impl PendingPeers {
    async fn spawn(&mut self, reception: impl Future<Output = ()> + Send + 'static) {
        self.0.retain(|stranger| !stranger.is_finished());
        self.0.push_back(task::spawn(reception).abort_handle());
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
