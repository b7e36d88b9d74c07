//! The manager's commands, and their parser.

use std::io::BufRead;

use crate::gomocup::{nonempty_lines, parse_numbers, split_first_word};

/// More than any board has points.
const MAX_LIST_ENTRIES: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ManagerCommand {
    /// The width and the height.
    Start(i64, i64),
    Restart,
    Begin,
    Turn([i64; 2]),
    Play([i64; 2]),
    TakeBack([i64; 2]),
    /// The entries of the list, not yet parsed.
    List(PointListKind, Vec<String>),
    Info(String, String),
    About,
    End,
    Stop,
    ShowForbidden,
    ShowInfo,
    MultiPv(i64),
    /// The number of moves to find, and the value that they should bring the position to.
    Balance(usize, i64),
    /// A step of Yixin-Board's Swap2, from 1 to 3.
    Swap2Step(u8),
    SearchDefences,
    ClearHash,
    UnblockAll,
    Malformed(String),
    Unknown(String),
}

/// The commands that are followed by points and `DONE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PointListKind {
    Board,
    YxBoard,
    Swap2,
    /// A step of Yixin-Board's Soosyrv, from 1 to 6.
    Soosyrv(u8),
    Block,
    Unblock,
}

pub(super) fn parse_commands(input: impl BufRead) -> impl Iterator<Item = ManagerCommand> {
    let mut parser = CommandParser::default();
    nonempty_lines(input).filter_map(move |line| parser.parse_line(&line))
}

#[derive(Default)]
struct CommandParser {
    open_list: Option<(PointListKind, Vec<String>)>,
    /// An unknown command may have a list too, which must not be answered line by line.
    is_after_unknown: bool,
}

impl CommandParser {
    /// `None` while a list is incomplete.
    fn parse_line(&mut self, line: &str) -> Option<ManagerCommand> {
        let (word, rest) = split_first_word(line);
        if std::mem::take(&mut self.is_after_unknown)
            && (word == "DONE" || parse_numbers::<2>(line).is_some())
        {
            self.is_after_unknown = word != "DONE";
            return None;
        }
        let list = match word.as_str() {
            "END" => return Some(ManagerCommand::End),
            _ if self.open_list.is_some() => return self.parse_point_list_line(line),
            "BOARD" => PointListKind::Board,
            "YXBOARD" => PointListKind::YxBoard,
            "SWAP2BOARD" => PointListKind::Swap2,
            "YXSOOSORVSTEP2" => PointListKind::Soosyrv(2),
            "YXSOOSORVSTEP3" => PointListKind::Soosyrv(3),
            "YXSOOSORVSTEP4" => PointListKind::Soosyrv(4),
            "YXSOOSORVSTEP5" => PointListKind::Soosyrv(5),
            "YXSOOSORVSTEP6" => PointListKind::Soosyrv(6),
            "YXBLOCK" => PointListKind::Block,
            "YXBLOCKUNDO" => PointListKind::Unblock,
            _ => {
                let command =
                    parse_one_line_command(&word, rest).unwrap_or(ManagerCommand::Malformed(word));
                self.is_after_unknown = matches!(command, ManagerCommand::Unknown(_));
                return Some(command);
            }
        };
        self.open_list = Some((list, Vec::new()));
        self.parse_point_list_line(rest)
    }

    /// Some managers put several entries on a line.
    fn parse_point_list_line(&mut self, line: &str) -> Option<ManagerCommand> {
        let normalised = line.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        for word in normalised.split_whitespace() {
            if word.eq_ignore_ascii_case("DONE") {
                let (list, entries) = self.open_list.take()?;
                return Some(ManagerCommand::List(list, entries));
            }
            let (_, entries) = self.open_list.as_mut()?;
            if entries.len() < MAX_LIST_ENTRIES {
                entries.push(word.into());
            }
        }
        None
    }
}

fn parse_one_line_command(word: &str, rest: &str) -> Option<ManagerCommand> {
    let one = || parse_numbers(rest).map(|[number]| number);
    let score = || one().or(rest.is_empty().then_some(0));
    Some(match word {
        "START" | "RECTSTART" => {
            let [width, height] = parse_numbers(rest).or_else(|| one().map(|side| [side; 2]))?;
            ManagerCommand::Start(width, height)
        }
        "RESTART" => ManagerCommand::Restart,
        "BEGIN" => ManagerCommand::Begin,
        "TURN" => ManagerCommand::Turn(parse_numbers(rest)?),
        "PLAY" => ManagerCommand::Play(parse_numbers(rest)?),
        "TAKEBACK" => ManagerCommand::TakeBack(parse_numbers(rest)?),
        "INFO" => {
            let (key, value) = split_first_word(rest);
            ManagerCommand::Info(key, value.into())
        }
        "ABOUT" => ManagerCommand::About,
        "YXSTOP" | "STOP" => ManagerCommand::Stop,
        "YXSHOWFORBID" => ManagerCommand::ShowForbidden,
        "YXSHOWINFO" => ManagerCommand::ShowInfo,
        "YXNBEST" => ManagerCommand::MultiPv(one()?),
        "YXBALANCEONE" => ManagerCommand::Balance(1, score()?),
        "YXBALANCETWO" => ManagerCommand::Balance(2, score()?),
        "YXSWAP2STEP1" => ManagerCommand::Swap2Step(1),
        "YXSWAP2STEP2" => ManagerCommand::Swap2Step(2),
        "YXSWAP2STEP3" => ManagerCommand::Swap2Step(3),
        "YXSOOSORVSTEP1" => ManagerCommand::List(PointListKind::Soosyrv(1), Vec::new()),
        "YXSEARCHDEFEND" => ManagerCommand::SearchDefences,
        "YXHASHCLEAR" => ManagerCommand::ClearHash,
        "YXBLOCKRESET" => ManagerCommand::UnblockAll,
        _ => ManagerCommand::Unknown(word.into()),
    })
}
