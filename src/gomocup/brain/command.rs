//! What a manager can say.

use crate::gomocup::{first_word, numbers};

/// No board has more points.
const LONGEST_LIST: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// With the width and the height.
    Start(i64, i64),
    Restart,
    Begin,
    Turn([i64; 2]),
    Play([i64; 2]),
    TakeBack([i64; 2]),
    /// The entries of the list, still as words.
    List(List, Vec<String>),
    Info(String, String),
    About,
    End,
    Stop,
    ShowForbidden,
    ShowInfo,
    Best(i64),
    /// So many moves that bring the score nearest to this.
    Balance(usize, i64),
    Forget,
    AllowAll,
    Malformed(String),
    Unknown(String),
}

/// The commands that are followed by points and `DONE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum List {
    Board,
    QuietBoard,
    Swap2,
    Bar,
    Allow,
}

#[derive(Default)]
pub(super) struct Parser {
    open: Option<(List, Vec<String>)>,
    /// An unknown command may have a list too, which must not be answered line by line.
    is_after_unknown: bool,
}

impl Parser {
    /// `None` while a list goes on.
    pub fn read(&mut self, line: &str) -> Option<Command> {
        let (word, rest) = first_word(line);
        if std::mem::take(&mut self.is_after_unknown)
            && (word == "DONE" || numbers::<2>(line).is_some())
        {
            self.is_after_unknown = word != "DONE";
            return None;
        }
        let list = match word.as_str() {
            "END" => return Some(Command::End),
            _ if self.open.is_some() => return self.go_on(line),
            "BOARD" => List::Board,
            "YXBOARD" => List::QuietBoard,
            "SWAP2BOARD" => List::Swap2,
            "YXBLOCK" => List::Bar,
            "YXBLOCKUNDO" => List::Allow,
            _ => {
                let command = simple(&word, rest).unwrap_or(Command::Malformed(word));
                self.is_after_unknown = matches!(command, Command::Unknown(_));
                return Some(command);
            }
        };
        self.open = Some((list, Vec::new()));
        self.go_on(rest)
    }

    /// Some managers put several entries on a line.
    fn go_on(&mut self, line: &str) -> Option<Command> {
        let tight = line.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        for word in tight.split_whitespace() {
            if word.eq_ignore_ascii_case("DONE") {
                return self
                    .open
                    .take()
                    .map(|(list, entries)| Command::List(list, entries));
            }
            let (_, entries) = self.open.as_mut()?;
            entries.extend((entries.len() < LONGEST_LIST).then(|| word.into()));
        }
        None
    }
}

fn simple(word: &str, rest: &str) -> Option<Command> {
    let one = || numbers(rest).map(|[number]| number);
    let score = || one().or(rest.is_empty().then_some(0));
    Some(match word {
        "START" | "RECTSTART" => {
            let [width, height] = numbers(rest).or_else(|| one().map(|side| [side; 2]))?;
            Command::Start(width, height)
        }
        "RESTART" => Command::Restart,
        "BEGIN" => Command::Begin,
        "TURN" => Command::Turn(numbers(rest)?),
        "PLAY" => Command::Play(numbers(rest)?),
        "TAKEBACK" => Command::TakeBack(numbers(rest)?),
        "INFO" => {
            let (key, value) = first_word(rest);
            Command::Info(key, value.into())
        }
        "ABOUT" => Command::About,
        "YXSTOP" | "STOP" => Command::Stop,
        "YXSHOWFORBID" => Command::ShowForbidden,
        "YXSHOWINFO" => Command::ShowInfo,
        "YXNBEST" => Command::Best(one()?),
        "YXBALANCEONE" => Command::Balance(1, score()?),
        "YXBALANCETWO" => Command::Balance(2, score()?),
        "YXHASHCLEAR" => Command::Forget,
        "YXBLOCKRESET" => Command::AllowAll,
        _ => Command::Unknown(word.into()),
    })
}
