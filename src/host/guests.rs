//! The other engines at the table. Each keeps its process from move to move.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use crate::gomocup::{Player, Program};
use crate::record::Name;
use crate::rules::{ByColor, Color};

/// Shared with the thread that waits for its move.
pub(super) type Guest = Arc<Mutex<Player>>;

#[derive(Default)]
pub(super) struct Guests {
    pub programs: BTreeMap<Name, PathBuf>,
    seated: ByColor<Option<(Program, Guest)>>,
}

impl Guests {
    /// `None` if the user has added no engine of this name.
    pub fn seat(&mut self, name: &Name, color: Color) -> Option<Guest> {
        let program = Program(self.programs.get(name)?.clone());
        self.seated[color].take_if(|(seated, _)| *seated != program);
        let arrive = || (program.clone(), Arc::new(Mutex::new(Player::new(program))));
        Some(self.seated[color].get_or_insert_with(arrive).1.clone())
    }

    pub fn dismiss(&mut self) {
        let leaving = std::mem::take(&mut self.seated);
        if leaving[Color::Black].is_some() || leaving[Color::White].is_some() {
            // An engine may take a moment to go.
            std::thread::spawn(move || drop(leaving));
        }
    }
}
