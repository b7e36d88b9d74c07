//! What other engines do wrong.

use std::io;

use super::{Language, say};
use crate::gomocup::Blunder;
use crate::record::Name;

impl Language {
    pub fn blunder(self, engine: &Name, blunder: &Blunder) -> String {
        let (key, detail) = match blunder {
            Blunder::CannotStart(io::ErrorKind::NotFound) => ("engine-missing", String::new()),
            Blunder::CannotStart(io::ErrorKind::PermissionDenied) => {
                ("engine-not-executable", String::new())
            }
            Blunder::CannotStart(_) => ("engine-foreign", String::new()),
            Blunder::Crashed => ("engine-crashed", String::new()),
            Blunder::Silent(time) => ("engine-silent", format!("{:.1}", time.as_secs_f64())),
            Blunder::Refused(words) => ("engine-refused", words.clone()),
            Blunder::Babbled(words) => ("engine-babbled", words.clone()),
            Blunder::Illegal(point) => ("engine-illegal", point.clone()),
        };
        say!(self, key, name = engine.as_str(), detail = detail)
    }
}
