//! Ends an engine, and the processes that it has started, however Wuzi itself ends.

use std::io;
use std::process::{Child, Command};

/// A shell that kills its process group, which the engine has joined, when its input closes.
#[cfg(unix)]
pub(super) struct Watchdog(Child);

#[cfg(unix)]
impl Watchdog {
    /// The engine runs even if it can have no watchdog.
    pub fn spawn(engine: &mut Command) -> io::Result<(Child, Option<Self>)> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let shell = Command::new("/bin/sh")
            .args(["-c", "read _; kill -s KILL 0"])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        let watchdog = shell.ok().map(Self);
        if let Some(Self(shell)) = &watchdog {
            engine.process_group(shell.id().cast_signed());
        }
        Ok((engine.spawn()?, watchdog))
    }
}

#[cfg(unix)]
impl Drop for Watchdog {
    fn drop(&mut self) {
        // Waiting closes its input.
        let _ = self.0.wait();
    }
}

/// A job object that kills its processes when its handle closes.
#[cfg(windows)]
pub(super) struct Watchdog {
    _job: win32job::Job,
}

#[cfg(windows)]
impl Watchdog {
    /// The engine runs even if it can have no watchdog.
    pub fn spawn(engine: &mut Command) -> io::Result<(Child, Option<Self>)> {
        use std::os::windows::{io::AsRawHandle, process::CommandExt};
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;

        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close());
        let engine = engine.creation_flags(CREATE_NO_WINDOW).spawn()?;
        let handle = engine.as_raw_handle() as isize;
        let job = job.and_then(|job| job.assign_process(handle).map(|()| job));
        Ok((engine, job.ok().map(|_job| Self { _job })))
    }
}
