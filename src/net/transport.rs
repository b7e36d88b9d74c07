//! The network thread, which listens or dials and carries messages.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use TransportEvent::{Accepted, Connected, Failed, Listening, Lost, Received, RelayUnreachable};
use tokio::runtime;
use tokio::sync::{mpsc, oneshot};
use tokio::task::{self, AbortHandle};
use tokio::time::{sleep, timeout};

use super::adapters::reachable_addresses;
use super::internet::IrohEndpoint;
use super::invitation::Invitation;
use super::route::InviteConfig;
use super::stream::{CLOSE_TIMEOUT, MessageStream};
use super::{
    ConnectionMethod, Hello, Message, NetError, PeerId, PeerSender, RefusalReason, Relay, Token,
    tcp,
};

const RETRY_DELAY: Duration = Duration::from_secs(1);
/// How long a host waits for its relay before it issues an invitation without it.
const RELAY_TIMEOUT: Duration = Duration::from_secs(6);
const HELLO_TIMEOUT: Duration = Duration::from_secs(5);
/// Connections that have yet to say hello. One more evicts the oldest.
const MAX_PENDING_PEERS: usize = 64;
/// With this many unread events, reading from the peers pauses.
const EVENT_CAPACITY: usize = 64;

#[derive(Debug)]
pub(crate) enum TransportEvent {
    /// With the route as it was bound, and the addresses or invitation to give to a guest.
    Listening(ConnectionMethod, Vec<String>),
    /// Until the next `Listening`, a guest can only connect directly.
    RelayUnreachable,
    /// Listening or dialling has failed, and will be retried.
    Failed(NetError),
    /// A guest has connected, with the right version and secret.
    Accepted(PeerSender, Option<IpAddr>, Hello),
    Connected(PeerSender),
    Received(PeerId, Message),
    Lost(PeerId, NetError),
}

/// Dropping it ends the thread. Peers dropped before it still get their queued messages.
pub(crate) struct Transport {
    events: mpsc::Receiver<TransportEvent>,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Transport {
    /// Nothing is opened before `ready` returns. `wake` is called for each event.
    pub fn open(
        route: ConnectionMethod,
        ready: impl FnOnce() + Send + 'static,
        wake: Arc<dyn Fn() + Send + Sync>,
    ) -> Self {
        let (sender, events) = mpsc::channel(EVENT_CAPACITY);
        let (stop, stopped) = oneshot::channel();
        let thread = std::thread::spawn(move || {
            ready();
            let runtime = runtime::Builder::new_current_thread().enable_all().build();
            let runtime = runtime.expect("the system can wait for sockets");
            runtime.block_on(async {
                let (_busy, mut idle) = mpsc::channel(1);
                let sender = TransportWorker {
                    sender,
                    wake,
                    _busy,
                };
                let mut endpoint = None;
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
            // Do not wait for a DNS lookup in progress.
            runtime.shutdown_background();
        });
        Self {
            events,
            stop: Some(stop),
            thread: Some(thread),
        }
    }

    pub fn try_next_event(&mut self) -> Option<TransportEvent> {
        self.events.try_recv().ok()
    }
}

impl Drop for Transport {
    fn drop(&mut self) {
        self.events.close();
        while self.try_next_event().is_some() {}
        self.stop = None;
        // The port must be free before the next game asks for it.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// The network thread's end of a [`Transport`].
#[derive(Clone)]
struct TransportWorker {
    sender: mpsc::Sender<TransportEvent>,
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Never sent on: its channel closes when the last connection has ended.
    _busy: mpsc::Sender<Infallible>,
}

impl TransportWorker {
    async fn send_event(&self, event: TransportEvent) {
        if self.sender.send(event).await.is_ok() {
            (self.wake)();
        }
    }

    async fn run(
        &self,
        route: &ConnectionMethod,
        endpoint: &mut Option<IrohEndpoint>,
    ) -> Infallible {
        loop {
            if let Err(error) = self.listen_or_dial(route, endpoint).await {
                self.send_event(Failed(error)).await;
            }
            sleep(RETRY_DELAY).await;
        }
    }

    /// Listens forever, or dials once.
    async fn listen_or_dial(
        &self,
        route: &ConnectionMethod,
        kept: &mut Option<IrohEndpoint>,
    ) -> Result<(), NetError> {
        let mut pending = PendingHelloTasks::default();
        let stream = match route.clone() {
            ConnectionMethod::Listen(address) => {
                let (listener, address) = tcp::listen(address)?;
                let addresses = reachable_addresses(address);
                let addresses = addresses.iter().map(ToString::to_string).collect();
                let route = ConnectionMethod::Listen(Some(address));
                self.send_event(Listening(route, addresses)).await;
                loop {
                    let (stream, from) = tcp::accept(&listener).await;
                    let incoming = async { Some(stream) };
                    let hello = self.clone().await_hello(incoming, Some(from), None);
                    pending.spawn(hello).await;
                }
            }
            ConnectionMethod::Invite(mut config) => {
                let endpoint = &*kept.insert(IrohEndpoint::for_host(&mut config).await?);
                let secret = Some(config.secret);
                let accept = async {
                    while let Some(incoming) = endpoint.accept().await {
                        let hello = self.clone().await_hello(incoming, None, secret);
                        pending.spawn(hello).await;
                    }
                };
                // A guest who rejoins directly does not wait for the relay.
                tokio::select! {
                    _ = accept => {}
                    _ = self.issue_invitation(endpoint, config) => {}
                }
                return Err(NetError::Closed);
            }
            ConnectionMethod::Dial(addresses) => tcp::dial(&addresses).await?,
            ConnectionMethod::Invited {
                invitation,
                is_direct,
            } => {
                let mut invitation = Invitation::parse(&invitation)?;
                if is_direct {
                    invitation.relay = None;
                }
                let endpoint = match kept {
                    Some(endpoint) => endpoint,
                    None => kept.insert(IrohEndpoint::for_guest(&invitation).await?),
                };
                endpoint.dial(&invitation).await?
            }
        };
        // A separate task survives the cancellation of this one, and can send the last messages.
        let _ = task::spawn(self.clone().serve_peer(stream, Connected)).await;
        Ok(())
    }

    /// Issues a second one if the relay answers late.
    async fn issue_invitation(
        &self,
        endpoint: &IrohEndpoint,
        mut config: InviteConfig,
    ) -> Infallible {
        let needs_relay = config.relay != Relay::None;
        let mut listening = || {
            let invitation = endpoint.invitation(&mut config).to_string();
            Listening(ConnectionMethod::Invite(config.clone()), vec![invitation])
        };
        if needs_relay
            && timeout(RELAY_TIMEOUT, endpoint.wait_for_relay())
                .await
                .is_err()
        {
            self.send_event(listening()).await;
            self.send_event(RelayUnreachable).await;
            endpoint.wait_for_relay().await;
        }
        self.send_event(listening()).await;
        std::future::pending().await
    }

    /// No event is sent for an incoming connection until it has sent a valid hello.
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
                task::spawn(self.serve_peer(stream, move |peer| Accepted(peer, from, hello)));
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
        first_event: impl FnOnce(PeerSender) -> TransportEvent,
    ) {
        let (peer, mut queue) = PeerSender::new();
        let id = peer.id;
        self.send_event(first_event(peer)).await;
        let MessageStream { reader, writer } = &mut stream;
        let receive = async {
            loop {
                match reader.next().await? {
                    Message::Ping => {}
                    message => self.send_event(Received(id, message)).await,
                }
            }
        };
        let send = async {
            let sent = writer.forward_queue_with_pings(&mut queue).await;
            // Leave time to read the peer's last messages.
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
            Err(error) => self.send_event(Lost(id, error)).await,
        }
    }
}

#[derive(Default)]
struct PendingHelloTasks(VecDeque<AbortHandle>);

impl PendingHelloTasks {
    async fn spawn(&mut self, hello: impl Future<Output = ()> + Send + 'static) {
        self.0.retain(|task| !task.is_finished());
        self.0.push_back(task::spawn(hello).abort_handle());
        if self.0.len() > MAX_PENDING_PEERS
            && let Some(oldest) = self.0.pop_front()
        {
            oldest.abort();
        }
        // Let the new task run before a flood of connections can evict it.
        task::yield_now().await;
    }
}

impl Drop for PendingHelloTasks {
    fn drop(&mut self) {
        self.0.iter().for_each(AbortHandle::abort);
    }
}
