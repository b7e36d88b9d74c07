//! Takes the place of `internet.rs` in a build without the feature `internet`.

use std::future::Ready;

use super::NetError;
use super::invitation::Invitation;
use super::route::InviteConfig;
use super::stream::MessageStream;

/// Uninhabited: both constructors fail.
#[derive(Clone)]
pub(super) enum IrohEndpoint {}

impl IrohEndpoint {
    pub async fn for_host(_: &mut InviteConfig) -> Result<Self, NetError> {
        Err(NetError::BuiltWithoutInternet)
    }

    pub async fn for_guest(_: &Invitation) -> Result<Self, NetError> {
        Err(NetError::BuiltWithoutInternet)
    }

    pub async fn wait_for_relay(&self) {}

    pub fn invitation(&self, _: &mut InviteConfig) -> Invitation {
        match *self {}
    }

    pub async fn accept(&self) -> Option<Ready<Option<MessageStream>>> {
        match *self {}
    }

    pub async fn dial(&self, _: &Invitation) -> Result<MessageStream, NetError> {
        match *self {}
    }

    pub async fn close(self) {}
}
