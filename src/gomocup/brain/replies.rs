//! The engine's reply to each command.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::board::ProtocolBoard;
use super::command::{ManagerCommand, PointListKind};
use super::messages::{board_marks, format_points, variations};
use super::settings::{MAX_TT_BYTES, ManagerSettings};
use super::soosyrv;
use crate::engine::{Engine, Limits, MAX_THREADS, Score, StopFlag, value_to_win_chance};
use crate::gomocup::analysis::info_lines;
use crate::gomocup::{LineSink, format_point, parse_numbers};
use crate::rules::gomoku::Point;
use crate::rules::{Move, Position};

/// More variations than any board has points.
const ALL_LINES: usize = 1_000;

/// When a command arrived, and the flag that a later `YXSTOP` raises.
#[derive(Clone)]
pub(super) struct CommandArrival {
    pub received_at: Instant,
    pub stop: StopFlag,
}

impl CommandArrival {
    pub fn now() -> Self {
        Self {
            received_at: Instant::now(),
            stop: StopFlag::default(),
        }
    }

    pub fn age(&self) -> Duration {
        self.received_at.elapsed()
    }
}

pub(super) struct CommandExecutor {
    engine: Engine,
    settings: ManagerSettings,
    board: Option<ProtocolBoard>,
    blocked: Vec<Move>,
    /// The context of the command being executed.
    context: CommandArrival,
    output: LineSink,
}

/// The last line of a reply, if there is one, or the text of an `ERROR`.
type ProtocolReply = Result<Option<String>, String>;

impl CommandExecutor {
    pub fn new(seed: u64, output: LineSink) -> Self {
        Self {
            engine: Engine::new(seed),
            settings: ManagerSettings::default(),
            board: None,
            blocked: Vec::new(),
            context: CommandArrival::now(),
            output,
        }
    }

    pub fn execute(&mut self, command: ManagerCommand, context: CommandArrival) {
        self.context = context;
        let before = (self.board.clone(), self.blocked.clone());
        match self.reply_to(command) {
            Ok(Some(line)) => (self.output)(&line),
            Ok(None) => {}
            Err(cause) => {
                (self.board, self.blocked) = before;
                (self.output)(&format!("ERROR {cause}"));
            }
        }
    }

    fn reply_to(&mut self, command: ManagerCommand) -> ProtocolReply {
        use ManagerCommand::*;
        match command {
            Start(width, height) => self.start_game(ProtocolBoard::new(width, height)?),
            Restart => {
                let size = self.board()?.size;
                self.start_game(ProtocolBoard::empty(size))
            }
            Begin => self.search_and_play(1),
            MultiPv(lines) => self.search_and_play(lines.clamp(1, ALL_LINES as i64) as usize),
            SearchDefences => self.search_and_play(ALL_LINES),
            Swap2Step(step) => self.reply_to_swap2_step(step),
            Turn(at) => {
                let point = self.board()?.free_point_at(at)?;
                self.board()?.add(point, false);
                self.search_and_play(1)
            }
            Play(at) => {
                let point = self.board()?.free_point_at(at)?;
                self.play(point)
            }
            TakeBack(at) => self.board()?.remove(at).map(|()| Some("OK".into())),
            List(list, entries) => self.execute_point_list(list, &entries),
            Balance(count, value) => {
                let points = self.balancing_points(count, value_to_win_chance(value))?;
                Ok(Some(points.join(" ")))
            }
            ShowForbidden => self.reply_forbidden_points(),
            About => {
                let version = env!("CARGO_PKG_VERSION");
                Ok(Some(format!(
                    r#"name="Wuzi", version="{version}", author="The Wuzi authors", country="""#
                )))
            }
            ShowInfo => {
                (self.output)(&format!("MESSAGE INFO MAX_THREAD_NUM {MAX_THREADS}"));
                // Yixin-Board takes this as a power of two, in kilobytes.
                let exponent = (MAX_TT_BYTES >> 10).ilog2();
                Ok(Some(format!("MESSAGE INFO MAX_HASH_SIZE {exponent}")))
            }
            Malformed(word) => Err(format!("{word} lacks the numbers that it needs")),
            Unknown(word) => {
                let printable = word.chars().filter(char::is_ascii_graphic);
                let word: String = printable.take(40).collect();
                Ok(Some(format!("UNKNOWN command {word}")))
            }
            Info(key, value) => {
                self.settings.set(&key, &value);
                Ok(None)
            }
            ClearHash => {
                self.engine.clear_tt();
                Ok(None)
            }
            UnblockAll => {
                self.blocked.clear();
                Ok(None)
            }
            Stop | End => Ok(None),
        }
    }

    fn board(&mut self) -> Result<&mut ProtocolBoard, String> {
        let board = self.board.as_mut();
        board.ok_or("there is no board before START".into())
    }

    fn start_game(&mut self, board: ProtocolBoard) -> ProtocolReply {
        if self.board.take().is_some_and(|old| old.size != board.size) {
            self.blocked.clear();
        }
        self.board = Some(board);
        self.settings.reset_clock();
        Ok(Some("OK".into()))
    }

    fn execute_point_list(&mut self, list: PointListKind, entries: &[String]) -> ProtocolReply {
        let size = self.board()?.size;
        match list {
            PointListKind::Board => {
                self.board = Some(ProtocolBoard::from_board_entries(size, entries)?);
                self.search_and_play(1)
            }
            PointListKind::YxBoard => {
                self.board = Some(ProtocolBoard::from_board_entries(size, entries)?);
                Ok(None)
            }
            PointListKind::Swap2 => {
                self.board = Some(ProtocolBoard::from_swap2_entries(size, entries)?);
                match entries.len() {
                    0 => Ok(Some(self.balancing_points(3, 0.5)?.join(" "))),
                    3 | 5 => match self.move_unless_swap_is_better()? {
                        Some(point) => self.play(point),
                        None => Ok(Some("SWAP".into())),
                    },
                    _ => Err("Swap2 has 0, 3 or 5 stones".into()),
                }
            }
            PointListKind::Soosyrv(step) => self.reply_to_soosyrv_step(step, entries),
            PointListKind::Block | PointListKind::Unblock => {
                for entry in entries {
                    let at = parse_numbers(entry).ok_or("expected x,y or DONE")?;
                    let mv = self.board()?.point_at(at)?.into();
                    self.blocked.retain(|&blocked| blocked != mv);
                    if list == PointListKind::Block {
                        self.blocked.push(mv);
                    }
                }
                Ok(None)
            }
        }
    }

    fn move_unless_swap_is_better(&mut self) -> Result<Option<Point>, String> {
        let (point, score) = self.search_best_point(1)?;
        let is_worse = score.is_some_and(|score| score.win_chance() < 0.5);
        Ok((!is_worse).then_some(point))
    }

    /// Steps 2 and 3 ask whether the engine takes black, with the stones of the last `YXBOARD`.
    fn reply_to_swap2_step(&mut self, step: u8) -> ProtocolReply {
        if step > 1 {
            let answer = self.move_unless_swap_is_better()?.map_or("YES", |_| "NO");
            return Ok(Some(format!("MESSAGE SWAP2 SWAP{} {answer}", step - 1)));
        }
        self.board = Some(ProtocolBoard::empty(self.board()?.size));
        for (number, point) in (1..).zip(self.balancing_points(3, 0.5)?) {
            let point = point.replace(',', " ");
            (self.output)(&format!("MESSAGE SWAP2 MOVE{number} {point}"));
        }
        Ok(None)
    }

    fn reply_to_soosyrv_step(&mut self, step: u8, entries: &[String]) -> ProtocolReply {
        self.board = Some(ProtocolBoard::empty(self.board()?.size));
        let (start, limits) = self.position_and_limits()?;
        let start = start.expect("an empty board is a position");
        let replies = soosyrv::reply_to_step(step, entries, &start, &mut self.engine, &limits)?;
        self.settings.deduct_time(self.context.age());
        for reply in replies {
            (self.output)(&format!("MESSAGE SOOSORV {reply}"));
        }
        Ok(None)
    }

    /// The position, which is `None` if the game is over, and the limits for a search.
    fn position_and_limits(&mut self) -> Result<(Option<Position>, Limits), String> {
        self.settings.pending_error.take().map_or(Ok(()), Err)?;
        let rule = self.settings.rule()?;
        let position = self.board()?.position(rule);
        let stones = self.board()?.stone_count();
        let limits = Limits {
            plies_to_draw: self.settings.plies_to_draw(stones),
            excluded: self.blocked.clone(),
            stop: self.context.stop.clone(),
            ..self.settings.limits(self.context.age())
        };
        Ok((position, limits))
    }

    fn search_and_play(&mut self, lines: usize) -> ProtocolReply {
        let (point, _) = self.search_best_point(lines)?;
        self.play(point)
    }

    fn play(&mut self, point: Point) -> ProtocolReply {
        let board = self.board()?;
        board.add(point, true);
        Ok(Some(format_point(point, board.size)))
    }

    /// The protocol has no pass and no resignation, so this finds a point as long as one is free.
    fn search_best_point(&mut self, lines: usize) -> Result<(Point, Option<Score>), String> {
        let (position, mut limits) = self.position_and_limits()?;
        let board = self.board()?.clone();
        let size = board.size;
        limits.multi_pv = lines;
        if self.settings.shows_detail {
            let (output, shows_info) = (self.output.clone(), self.settings.shows_info);
            let on_depth = move |analysis| {
                // A scan of every move would flood the manager's log at each depth.
                let mut messages = variations(&analysis, size);
                messages.truncate(if lines == ALL_LINES { 1 } else { lines });
                messages.extend(board_marks(&analysis, size));
                if shows_info {
                    messages.extend(info_lines(&analysis, size));
                }
                messages.iter().for_each(|message| output(message));
            };
            limits.on_depth = Some(Arc::new(on_depth));
        }
        let analysis = position.map(|position| self.engine.search(&position, None, &limits));
        let analysis = analysis.unwrap_or_default();
        self.settings.deduct_time(self.context.age());

        let score = analysis.lines.first().map(|line| line.score);
        // The search does not know that overlines win under this rule, so look one move ahead here.
        let mut overline = None;
        if self.settings.is_caro_with_overlines() && score != Some(Score::Win(1)) {
            overline = board
                .find_overline_move(true)
                .or(board.find_overline_move(false));
        }
        let overline = overline.filter(|&point| !self.blocked.contains(&point.into()));
        if overline.is_none() {
            for message in variations(&analysis, size) {
                (self.output)(&message);
            }
        }
        let point = overline
            .or(analysis.best_move().and_then(Move::point))
            .or_else(|| board.free_points().next());
        Ok((point.ok_or("the board is full")?, score))
    }

    fn balancing_points(&mut self, count: usize, chance: f64) -> Result<Vec<String>, String> {
        let (position, limits) = self.position_and_limits()?;
        let moves =
            position.and_then(|it| self.engine.balancing_moves(&it, count, chance, &limits));
        self.settings.deduct_time(self.context.age());
        let moves = moves.ok_or("the game is over, or would be")?;
        Ok(format_points(&moves, self.board()?.size))
    }

    fn reply_forbidden_points(&mut self) -> ProtocolReply {
        let rule = self.settings.rule()?;
        let board = self.board()?;
        let digits = |at: Point| format!("{:02}{:02}", at.column, board.size - 1 - at.row);
        let points = String::from_iter(board.forbidden_points(rule).into_iter().map(digits));
        Ok(Some(format!("FORBID {points}.")))
    }
}
