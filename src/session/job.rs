//! Cancellable background work. All computing and reading off the main thread is a [`Job`].

use std::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use super::Outbox;
use crate::engine::StopFlag;

/// Work on a thread of its own, which reports progress `P` and ends with a `T` or a panic.
/// Dropping it stops the work.
pub(crate) struct Job<T, P = ()> {
    id: u64,
    stop: StopFlag,
    thread: Option<Thread>,
    error: Option<JobCrash>,
    messages: PhantomData<fn() -> (T, P)>,
}

/// A job's message, for its owner to pass to [`Job::receive`].
#[derive(Clone)]
pub(crate) struct JobMessage<T, P = ()> {
    id: u64,
    event: Result<JobEvent<T, P>, JobCrash>,
}

#[derive(Clone)]
pub(crate) enum JobEvent<T, P> {
    Progress(P),
    Done(T),
}

/// The message of a panic, or why no thread could be started.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct JobCrash(pub String);

/// The working thread's side of a job.
pub(crate) struct JobContext<P> {
    pub stop: StopFlag,
    pub progress: Outbox<P>,
}

impl<T: Send + 'static, P: 'static> Job<T, P> {
    /// `name` names the thread, and so appears in the log after a panic.
    pub fn spawn(
        name: &'static str,
        outbox: Outbox<JobMessage<T, P>>,
        work: impl FnOnce(&JobContext<P>) -> T + Send + 'static,
    ) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let (id, stop) = (NEXT_ID.fetch_add(1, Ordering::Relaxed), StopFlag::default());
        let events = outbox.map(move |event| JobMessage { id, event });
        let progress = events.map(|progress| Ok(JobEvent::Progress(progress)));
        let context = JobContext {
            stop: stop.clone(),
            progress,
        };
        let end = events.clone();
        #[cfg(test)]
        let work = failing::inject_panic(name, work);
        let run = move || {
            let result = catch_panic(|| work(&context));
            if !context.stop.is_raised() {
                end.send(result.map(JobEvent::Done));
            }
        };
        let started = thread::Builder::new().name(name.into()).spawn(run);
        if let Err(error) = &started {
            events.send(Err(JobCrash(error.to_string())));
        }
        let thread = started.ok().map(|handle| handle.thread().clone());
        Self {
            id,
            stop,
            thread,
            error: None,
            messages: PhantomData,
        }
    }

    /// `None` for an earlier job's message, and for a failure, which [`Self::error`] then returns.
    pub fn receive(&mut self, update: JobMessage<T, P>) -> Option<JobEvent<T, P>> {
        let event = (update.id == self.id).then_some(update.event)?;
        event.map_err(|error| self.error = Some(error)).ok()
    }

    /// Like [`Self::receive`], for an owner that wants only the value.
    pub fn receive_result(&mut self, update: JobMessage<T, P>) -> Option<T> {
        match self.receive(update)? {
            JobEvent::Done(value) => Some(value),
            JobEvent::Progress(_) => None,
        }
    }

    pub fn error(&self) -> Option<&JobCrash> {
        self.error.as_ref()
    }
}

impl Job<()> {
    pub fn timer(delay: Duration, outbox: Outbox<JobMessage<()>>) -> Self {
        Self::spawn("timer", outbox, move |job| job.sleep(delay))
    }
}

impl<T, P> Drop for Job<T, P> {
    fn drop(&mut self) {
        self.stop.raise();
        if let Some(thread) = &self.thread {
            thread.unpark();
        }
    }
}

impl<P> JobContext<P> {
    /// Ends early when the job is dropped.
    pub fn sleep(&self, time: Duration) {
        let began = Instant::now();
        while began.elapsed() < time && !self.stop.is_raised() {
            thread::park_timeout(time.saturating_sub(began.elapsed()));
        }
    }
}

pub(super) fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, JobCrash> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(panic.downcast_ref().copied());
        JobCrash(message.unwrap_or_default().into())
    })
}

#[cfg(test)]
pub(crate) mod failing {
    use std::cell::Cell;

    thread_local! {
        /// The next job of this name that the test starts will panic.
        pub static NEXT: Cell<&'static str> = const { Cell::new("") };
    }

    pub(super) fn inject_panic<C, T>(
        name: &'static str,
        work: impl FnOnce(&C) -> T,
    ) -> impl FnOnce(&C) -> T {
        let fails = NEXT.get() == name && NEXT.replace("") == name;
        move |context| {
            assert!(!fails, "a planted fault");
            work(context)
        }
    }
}
