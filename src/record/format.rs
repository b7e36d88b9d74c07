//! The formats that can be written, and what each omits from a game.

use super::{
    MoveTree, NodeId, Properties, Record, WriteError, move_lists, piskvork, renlib, sgf, wuzi, wzq,
};
use crate::rules::{Coded, Color, Move, Outcome, Position, coded_enum};

/// These properties only spell what the record holds anyway.
const SPELLINGS: [&str; 6] = ["GC", "N", "PB", "PW", "RE", "RU"];

// The code of a format is its file extension.
coded_enum! {
    /// A kind of game file that can be written. `docs/formats.md` lists those that are only read.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Format {
        /// Our own JSON, which holds everything.
        Wuzi = "wuzi",
        /// The Smart Game Format: Gomoku with variations, comments and labels.
        Sgf = "sgf",
        /// Piskvork's list of moves.
        Psq = "psq",
        /// RenLib's tree, on 15×15.
        Lib = "lib",
        /// A 19×19 Gomoku position, without the order of its moves.
        Wzq = "wzq",
        /// A position string, such as `h8i9g7`.
        Text = "txt",
    }
}

impl Format {
    /// Whether it can hold a game on this board at all.
    pub(crate) fn fits(self, start: &Position) -> bool {
        Record::new(start.clone()).write(self).is_ok()
    }

    /// The extensions of all readable formats.
    pub(crate) fn all_readable_extensions() -> impl Iterator<Item = &'static str> {
        let read_only = ["rec", "rif", "pos", "sav", "renju", "pgn", "db"];
        Self::all().map(Self::code).chain(read_only)
    }
}

coded_enum! {
    /// A part of a game that a format leaves out.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) enum Omission {
        Rule = "rule",
        Opening = "opening",
        Size = "size",
        MoveOrder = "move-order",
        Setup = "set-up",
        Variations = "variations",
        Comments = "comments",
        Labels = "labels",
        Players = "players",
        Tags = "facts",
        Clocks = "clocks",
        Result = "result",
Properties = "properties",
    }
}

impl Record {
    /// The bytes of a file with as much of this game as `format` can hold.
    pub fn write(&self, format: Format) -> Result<Vec<u8>, WriteError> {
        let written = match format {
            Format::Wuzi => Ok(wuzi::write(self)),
            Format::Sgf => sgf::write(self),
            Format::Psq => piskvork::write(self),
            Format::Lib => renlib::write(self),
            Format::Wzq => wzq::write(self),
            Format::Text => Ok(move_lists::write_position_string(self)),
        };
        written.map_err(|cause| WriteError { format, cause })
    }

    /// The parts of this game that are missing when `written` is read back.
    pub(crate) fn omissions(&self, written: &[u8]) -> Vec<Omission> {
        let reread = Self::read(written).unwrap_or_else(|_| Self::new(self.start.clone()));
        let (tree, reread_tree) = (self.tree(), reread.tree());
        let lost = |count: &dyn Fn(&MoveTree, NodeId) -> usize| {
            let sum = |tree: &MoveTree| tree.preorder().map(|(id, _)| count(tree, id)).sum();
            let (before, after): (usize, usize) = (sum(&tree), sum(&reread_tree));
            before > after
        };
        let winner = |record: &Self| record.outcome.map(Outcome::winner);
        let is_lost = |&part: &Omission| match part {
            Omission::Rule => self.start.rule() != reread.start.rule(),
            Omission::Opening => self.metadata.any_opening() != reread.metadata.any_opening(),
            Omission::Size => self.start.size() != reread.start.size(),
            Omission::MoveOrder => self.moves.len() > reread.moves.len(),
            Omission::Setup => {
                self.moves.len() < reread.moves.len()
                    || lost(&|tree, id| {
                        usize::from(tree.extras(id).is_setup && tree.mv(id) != Move::PASS)
                    })
            }
            Omission::Variations => lost(&|tree, id| tree.next_sibling(id).map_or(0, |_| 1)),
            Omission::Comments => lost(&|tree, id| tree.comment(id).len()),
            Omission::Labels => lost(&|tree, id| tree.labels(id).len()),
            Omission::Players => Color::all()
                .any(|color| self.seats[color].export_name() != reread.seats[color].export_name()),
            Omission::Tags => self.metadata.tags != reread.metadata.tags,
            Omission::Clocks => self.metadata.clock != reread.metadata.clock,
            Omission::Result => self.outcome.is_some() && winner(self) != winner(&reread),
            Omission::Properties => {
                count_values(&self.metadata.properties) > count_values(&reread.metadata.properties)
                    || lost(&|tree, id| {
                        if id == NodeId::ROOT {
                            0
                        } else {
                            count_values(&tree.extras(id).properties)
                        }
                    })
            }
        };
        Omission::all().filter(is_lost).collect()
    }
}

fn count_values(properties: &Properties) -> usize {
    let own = properties
        .iter()
        .filter(|(name, _)| !SPELLINGS.contains(&name.as_str()));
    own.map(|(_, values)| values.len()).sum()
}
