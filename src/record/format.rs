//! Format detection, and what each format omits from a game.

use super::{
    MoveTree, NodeId, ParseError, ReadError, Record, WriteError, encoding, move_lists, piskvork,
    renjunet, renlib, sgf, wuzi, wzq,
};
use crate::rules::{Coded, Color, Outcome, Position, Rule, Setup, coded_enum};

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
    /// The extensions of all readable formats.
    pub(crate) fn extensions() -> impl Iterator<Item = &'static str> {
        let read_only = ["rec", "rif", "pos", "sav"];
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
    }
}

/// Called periodically with the fraction of the file that has been read.
pub(crate) type ProgressFn<'a> = &'a dyn Fn(f32);

impl Record {
    /// Reads a game in any supported format, detected by content. Of a file with several games, it
    /// reads the first. A game with an illegal move ends before that move, with a
    /// [`warning`](Self::warning).
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Ok(Self::read_all(bytes, &|_| ())?.swap_remove(0))
    }

    /// Why a part of the file was left out, if one was.
    pub fn warning(&self) -> Option<ReadError> {
        self.warning.clone().map(ReadError)
    }

    /// Every game in a file: at least one.
    pub(crate) fn read_all(bytes: &[u8], progress: ProgressFn) -> Result<Vec<Self>, ReadError> {
        if renlib::recognises(bytes) {
            return Ok(vec![renlib::read(bytes, progress).map_err(ReadError)?]);
        }
        match read_text_format(&encoding::decode(bytes), progress) {
            Ok(games) if games.is_empty() => Err(ReadError(ParseError::NoGames)),
            Ok(games) => Ok(games),
            // The binary formats with no signature can begin like any other, and look like text.
            Err(error) => {
                let record =
                    move_lists::read_pos_file(bytes).or_else(|| renlib::read_headerless(bytes));
                Ok(vec![record.ok_or(ReadError(error))?])
            }
        }
    }

    /// The first game in pasted text, and the number of games. A bare move list names no rule or
    /// size, so it gets those of `shown`, the start of the game on screen.
    pub(crate) fn read_pasted(text: &str, shown: &Position) -> Result<(Self, usize), ReadError> {
        let mut games = Self::read_all(text.as_bytes(), &|_| ())?;
        let (count, mut record) = (games.len(), games.swap_remove(0));
        let (rule, size) = (shown.rule(), shown.size());
        let is_bare = record.warning.is_none() && size.is_some() && rule.parse_moves(text).is_ok();
        let mut setup = Setup::start(rule);
        setup.size = size;
        if is_bare && let Ok(start) = Position::try_from(&setup) {
            record = record.replayed_from(start).unwrap_or(record);
        }
        Ok((record, count))
    }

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
            Omission::Opening => self.metadata.opening != reread.metadata.opening,
            Omission::Size => self.start.size() != reread.start.size(),
            Omission::MoveOrder => self.moves.len() > reread.moves.len(),
            Omission::Setup => self.moves.len() < reread.moves.len(),
            Omission::Variations => lost(&|tree, id| tree.next_sibling(id).map_or(0, |_| 1)),
            Omission::Comments => lost(&|tree, id| tree.comment(id).len()),
            Omission::Labels => lost(&|tree, id| tree.labels(id).len()),
            Omission::Players => Color::all()
                .any(|color| self.seats[color].export_name() != reread.seats[color].export_name()),
            Omission::Tags => self.metadata.tags != reread.metadata.tags,
            Omission::Clocks => self.metadata.clock != reread.metadata.clock,
            Omission::Result => self.outcome.is_some() && winner(self) != winner(&reread),
        };
        Omission::all().filter(is_lost).collect()
    }
}

fn read_text_format(text: &str, progress: ProgressFn) -> Result<Vec<Record>, ParseError> {
    let one = |record| vec![record];
    if text.trim().is_empty() {
        Err(ParseError::Empty)
    } else if text.trim_start().starts_with('{') {
        wuzi::read(text)
    } else if piskvork::recognises(text) {
        piskvork::read(text).map(one)
    } else if renjunet::recognises(text) {
        renjunet::read(text, progress)
    } else if sgf::recognises(text) {
        sgf::read(text, progress)
    } else if wzq::recognises(text) {
        wzq::read(text).map(one)
    } else if let Some(read) = move_lists::read_sav_file(text) {
        read.map(one)
    } else if piskvork::recognises_rec(text) {
        piskvork::read_rec(text).map(one)
    } else {
        move_lists::read_position_strings(text)
            .ok_or_else(|| move_lists::diagnose_unreadable_text(text))
    }
}

/// Parses another program's name for a rule, or Gomocup's rule number.
pub(super) fn parse_rule_name(name: &str) -> Option<Rule> {
    let name = name.trim().to_lowercase();
    let contains_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
    match name.as_str() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "2" | "4" => Some(Rule::Renju),
        "8" | "9" => Some(Rule::Caro),
        _ if contains_any(&["free", "无禁", "無禁"]) => Some(Rule::Freestyle),
        _ if contains_any(&["renju", "rif", "soos", "taraguchi", "yamaguchi"]) => Some(Rule::Renju),
        _ if contains_any(&["连珠", "連珠", "有禁", "索索夫", "塔拉", "山口"]) => {
            Some(Rule::Renju)
        }
        _ if contains_any(&["caro"]) => Some(Rule::Caro),
        _ => contains_any(&["standard", "swap2"]).then_some(Rule::Standard),
    }
}
