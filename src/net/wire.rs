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

use super::internet::Tunnel;
use super::invitation::Invitation;
use super::link::{FAREWELL, Link};
use super::{Fault, Hello, Key, Message, Peer, PeerId, Route, Why, tcp};

/// Between two tries to listen or to call.
const PAUSE: Duration = Duration::from_secs(1);
const TIME_FOR_HELLO: Duration = Duration::from_secs(5);
/// Connections that have yet to say hello. One more pushes the oldest out.
const MOST_STRANGERS: usize = 64;
/// Signals that wait to be read. Beyond that, the peers wait.
const BACKLOG: usize = 64;

#[derive(Debug)]
pub(crate) enum Signal {
    /// With the route as it turned out, and what a guest can type or paste.
    Open(Route, Vec<String>),
    /// It could not listen or get through, and will try again.
    Failed(Fault),
    /// Someone has called, with the right version and secret.
    Greeted(Peer, Option<IpAddr>, Hello),
    Answered(Peer),
    Heard(PeerId, Message),
    Lost(PeerId, Fault),
}

/// Dropping it ends the thread. Peers that were dropped before it get their last lines.
pub(crate) struct Wire {
    signals: mpsc::Receiver<Signal>,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Wire {
    /// Nothing is opened before `ready` returns. `wake` is called when there is a signal.
    pub fn open(
        route: Route,
        ready: impl FnOnce() + Send + 'static,
        wake: Arc<dyn Fn() + Send + Sync>,
    ) -> Self {
        let ((sender, signals), (stop, stopped)) = (mpsc::channel(BACKLOG), oneshot::channel());
        let thread = std::thread::spawn(move || {
            ready();
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build();
            let runtime = runtime.expect("the system can wait for sockets");
            runtime.block_on(async {
                let (busy, mut idle) = mpsc::channel(1);
                let (post, mut tunnel) = (
                    Post {
                        sender,
                        wake,
                        _busy: busy,
                    },
                    None,
                );
                tokio::select! {
                    _ = post.work(&route, &mut tunnel) => {}
                    _ = stopped => {}
                }
                drop(post);
                let _ = timeout(FAREWELL, idle.recv()).await;
                if let Some(tunnel) = tunnel {
                    let _ = timeout(FAREWELL, tunnel.close()).await;
                }
            });
            // A name that is being looked up is not waited for.
            runtime.shutdown_background();
        });
        Self {
            signals,
            stop: Some(stop),
            thread: Some(thread),
        }
    }

    pub fn signal(&mut self) -> Option<Signal> {
        self.signals.try_recv().ok()
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        self.signals.close();
        while self.signal().is_some() {}
        self.stop = None;
        // The port must be free before the next game asks for it.
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

/// The thread's end of the wire.
#[derive(Clone)]
struct Post {
    sender: mpsc::Sender<Signal>,
    wake: Arc<dyn Fn() + Send + Sync>,
    /// When the last of these is gone, every connection has been closed.
    _busy: mpsc::Sender<Infallible>,
}

impl Post {
    async fn tell(&self, signal: Signal) {
        if self.sender.send(signal).await.is_ok() {
            (self.wake)();
        }
    }

    async fn work(&self, route: &Route, tunnel: &mut Option<Tunnel>) -> Infallible {
        loop {
            if let Err(fault) = self.take(route, tunnel).await {
                self.tell(Signal::Failed(fault)).await;
            }
            sleep(PAUSE).await;
        }
    }

    /// Listens for good, or makes one call.
    async fn take(&self, route: &Route, kept: &mut Option<Tunnel>) -> Result<(), Fault> {
        let mut strangers = Strangers::default();
        let link = match route {
            &Route::Listen(address) => {
                let (listener, address) = tcp::listen(address)?;
                let places = tcp::places(address)
                    .iter()
                    .map(ToString::to_string)
                    .collect();
                self.tell(Signal::Open(Route::Listen(Some(address)), places))
                    .await;
                loop {
                    let (link, from) = tcp::accept(&listener).await;
                    strangers
                        .admit(self.clone().receive(async { Some(link) }, Some(from), None))
                        .await;
                }
            }
            Route::Invite(venue) => {
                let (tunnel, venue, invitation) = Tunnel::open(venue).await?;
                let (tunnel, secret) = (kept.insert(tunnel), Some(venue.secret));
                self.tell(Signal::Open(
                    Route::Invite(venue),
                    vec![invitation.to_string()],
                ))
                .await;
                while let Some(caller) = tunnel.accept().await {
                    strangers
                        .admit(self.clone().receive(caller, None, secret))
                        .await;
                }
                return Err(Fault::Closed);
            }
            Route::Dial(addresses) => tcp::dial(addresses).await?,
            &Route::Follow {
                ref invitation,
                is_direct,
            } => {
                let invitation = Invitation::parse(invitation)?;
                let tunnel = match kept.clone() {
                    Some(tunnel) => tunnel,
                    None => Tunnel::towards(&invitation, is_direct).await?,
                };
                kept.insert(tunnel).dial(&invitation, is_direct).await?
            }
        };
        // A task of its own, which outlives this one to say goodbye.
        let _ = task::spawn(self.clone().carry(link, Signal::Answered)).await;
        Ok(())
    }

    /// Until it has said a proper hello, a caller does not come to the program's notice.
    async fn receive(
        self,
        caller: impl Future<Output = Option<Link>>,
        from: Option<IpAddr>,
        secret: Option<Key>,
    ) {
        let first_line = async {
            let mut link = caller.await?;
            Some((link.reader.next().await, link))
        };
        let Ok(Some((line, mut link))) = timeout(TIME_FOR_HELLO, first_line).await else {
            return;
        };
        let knows = |hello: &Hello| {
            secret.is_none_or(|secret| hello.secret.is_some_and(|said| said.opens(secret)))
        };
        let why = match line {
            Ok(Message::Hello(hello)) if knows(&hello) => {
                task::spawn(self.carry(link, move |peer| Signal::Greeted(peer, from, hello)));
                return;
            }
            Ok(Message::Hello(_)) => Why::Secret,
            Err(Fault::Version(_)) => Why::Version,
            _ => return,
        };
        let _ = link.writer.send(&Message::refusal(why)).await;
        link.close().await;
    }

    async fn carry(self, mut link: Link, announce: impl FnOnce(Peer) -> Signal) {
        let (peer, mut queue) = Peer::new();
        let id = peer.id;
        self.tell(announce(peer)).await;
        let Link { reader, writer } = &mut link;
        let hear = async {
            loop {
                match reader.next().await? {
                    Message::Ping => {}
                    message => self.tell(Signal::Heard(id, message)).await,
                }
            }
        };
        let speak = async {
            let sent = writer.send_all(&mut queue).await;
            // What the peer said before it went must still be read.
            if sent.is_err() {
                sleep(FAREWELL).await;
            }
            sent
        };
        let end: Result<(), Fault> = tokio::select! {
            end = hear => end,
            end = speak => end,
        };
        match end {
            Ok(()) => link.close().await,
            Err(fault) => self.tell(Signal::Lost(id, fault)).await,
        }
    }
}

#[derive(Default)]
struct Strangers(VecDeque<AbortHandle>);

impl Strangers {
    async fn admit(&mut self, reception: impl Future<Output = ()> + Send + 'static) {
        self.0.retain(|stranger| !stranger.is_finished());
        self.0.push_back(task::spawn(reception).abort_handle());
        if self.0.len() > MOST_STRANGERS
            && let Some(oldest) = self.0.pop_front()
        {
            oldest.abort();
        }
        // However fast the next ones come, this one gets to speak.
        task::yield_now().await;
    }
}

impl Drop for Strangers {
    fn drop(&mut self) {
        self.0.iter().for_each(AbortHandle::abort);
    }
}
