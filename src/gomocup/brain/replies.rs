//! The engine's reply to each command.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::board::ProtocolBoard;
use super::command::{ManagerCommand, PointListKind};
use super::settings::{MAX_TT_BYTES, ManagerSettings};
use crate::engine::{
    Engine, Limits, MAX_THREADS, Score, SearchResult, StopFlag, value_to_win_chance,
};
use crate::gomocup::{format_point, parse_numbers};
use crate::rules::gomoku::Point;
use crate::rules::{Move, Position};

/// Sends one line to the manager.
pub(super) type LineSink = Arc<dyn Fn(&str) + Send + Sync>;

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
            MultiPv(lines) => self.search_and_play(lines.clamp(1, 1_000) as usize),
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
            Balance(count, value) => self.reply_balancing_moves(count, value_to_win_chance(value)),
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
            PointListKind::Board | PointListKind::YxBoard => {
                self.board = Some(ProtocolBoard::from_board_entries(size, entries)?)
            }
            PointListKind::Swap2 if ![0, 3, 5].contains(&entries.len()) => {
                return Err("Swap2 has 0, 3 or 5 stones".into());
            }
            PointListKind::Swap2 => {
                self.board = Some(ProtocolBoard::from_swap2_entries(size, entries)?)
            }
            PointListKind::Block | PointListKind::Unblock => {
                for entry in entries {
                    let at = parse_numbers(entry).ok_or("expected x,y or DONE")?;
                    let mv = self.board()?.point_at(at)?.into();
                    self.blocked.retain(|&blocked| blocked != mv);
                    if list == PointListKind::Block {
                        self.blocked.push(mv);
                    }
                }
            }
        }
        match list {
            PointListKind::Board => self.search_and_play(1),
            PointListKind::Swap2 if entries.is_empty() => self.reply_balancing_moves(3, 0.5),
            PointListKind::Swap2 => match self.search_best_point(1)? {
                (_, Some(score)) if score.win_chance() < 0.5 => Ok(Some("SWAP".into())),
                (point, _) => self.play(point),
            },
            _ => Ok(None),
        }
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
            let output = self.output.clone();
            let on_depth = move |analysis| send_analysis(&output, &analysis, size, true);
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
            send_analysis(&self.output, &analysis, size, false);
        }
        let point = overline
            .or(analysis.best_move().and_then(Move::point))
            .or_else(|| board.free_points().next());
        Ok((point.ok_or("the board is full")?, score))
    }

    fn reply_balancing_moves(&mut self, count: usize, chance: f64) -> ProtocolReply {
        let (position, limits) = self.position_and_limits()?;
        let moves =
            position.and_then(|it| self.engine.balancing_moves(&it, count, chance, &limits));
        self.settings.deduct_time(self.context.age());
        let moves = moves.ok_or("the game is over, or would be")?;
        Ok(Some(format_points(&moves, self.board()?.size)))
    }

    fn reply_forbidden_points(&mut self) -> ProtocolReply {
        let rule = self.settings.rule()?;
        let board = self.board()?;
        let digits = |at: Point| format!("{:02}{:02}", at.column, board.size - 1 - at.row);
        let points = String::from_iter(board.forbidden_points(rule).into_iter().map(digits));
        Ok(Some(format!("FORBID {points}.")))
    }
}

fn format_points(moves: &[Move], size: u8) -> String {
    let points = moves.iter().filter_map(|mv| mv.point());
    let words: Vec<_> = points.map(|point| format_point(point, size)).collect();
    words.join(" ")
}

fn send_analysis(output: &LineSink, analysis: &SearchResult, size: u8, is_realtime: bool) {
    let SearchResult { depth, nodes, .. } = analysis;
    for (number, line) in (1..).zip(&analysis.lines) {
        let score = match line.score {
            Score::Win(plies) => format!("win in {plies}"),
            Score::Loss(plies) => format!("loss in {plies}"),
            score => format!("{:.0}%", 100.0 * score.win_chance()),
        };
        let pv = format_points(&line.moves, size);
        output(&format!(
            "MESSAGE ({number}) {score} | depth {depth} | nodes {nodes} | {pv}"
        ));
    }
    if let Some(best) = analysis.best_move().filter(|_| is_realtime) {
        let best = format_points(&[best], size);
        output(&format!("MESSAGE REALTIME BEST {best}"));
    }
}
