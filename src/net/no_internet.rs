//! Takes the place of `internet.rs` in a build without the feature `internet`.

use std::future::Ready;

use super::Fault;
use super::invitation::Invitation;
use super::link::Link;
use super::route::Venue;

/// There never is one.
#[derive(Clone)]
pub(super) enum Tunnel {}

impl Tunnel {
    pub async fn open(_: &Venue) -> Result<(Self, Venue, Invitation), Fault> {
        Err(Fault::BuiltWithoutInternet)
    }

    pub async fn towards(_: &Invitation, _: bool) -> Result<Self, Fault> {
        Err(Fault::BuiltWithoutInternet)
    }

    pub async fn accept(&self) -> Option<Ready<Option<Link>>> {
        match *self {}
    }

    pub async fn dial(&self, _: &Invitation, _: bool) -> Result<Link, Fault> {
        match *self {}
    }

    pub async fn close(self) {}
}
