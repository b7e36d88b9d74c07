//! Localized errors of external engines.

use std::io::ErrorKind::{NotFound, PermissionDenied};

use super::{Language, say};
use crate::gomocup::EngineError;
use crate::record::PlayerName;

impl Language {
    pub fn engine_error(self, engine: &PlayerName, error: &EngineError) -> String {
        let (key, detail) = match error {
            EngineError::CannotStart(NotFound) => ("engine-missing", String::new()),
            EngineError::CannotStart(PermissionDenied) => ("engine-not-executable", String::new()),
            EngineError::CannotStart(_) => ("engine-foreign", String::new()),
            EngineError::NoSwap2 => ("engine-no-swap2", String::new()),
            EngineError::Crashed => ("engine-crashed", String::new()),
            EngineError::Timeout(time) => ("engine-silent", format!("{:.1}", time.as_secs_f64())),
            EngineError::Refused(reply) => ("engine-refused", reply.clone()),
            EngineError::BadReply(reply) => ("engine-bad-reply", reply.clone()),
            EngineError::IllegalMove(point) => ("engine-illegal", point.clone()),
        };
        say!(self, key, name = engine.as_str(), detail)
    }
}
