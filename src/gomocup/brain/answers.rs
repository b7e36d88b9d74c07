//! What the engine does about each command.

use std::sync::Arc;
use std::time::Instant;

use super::command::{Command, List};
use super::settings::{LARGEST_MEMORY, Settings};
use super::stones::Stones;
use crate::engine::MOST_THREADS;
use crate::engine::{Analysis, Engine, Limits, Score, Stop, Watcher, chance_of_value};
use crate::gomocup::{numbers, written};
use crate::rules::gomoku::Point;
use crate::rules::{Color, Move, Position};

/// Where the lines of an answer go.
pub(super) type Voice = Arc<dyn Fn(&str) + Send + Sync>;

/// When a command came, and the flag that a later `YXSTOP` raises.
#[derive(Clone)]
pub(super) struct Arrival {
    pub at: Instant,
    pub stop: Stop,
}

pub(super) struct Brain {
    engine: Engine,
    settings: Settings,
    stones: Option<Stones>,
    barred: Vec<Move>,
    voice: Voice,
}

/// The last line of an answer, if there is one, or the text of an `ERROR`.
type Answer = Result<Option<String>, String>;

impl Brain {
    pub fn new(seed: u64, voice: Voice) -> Self {
        Self {
            engine: Engine::new(seed),
            settings: Settings::default(),
            stones: None,
            barred: Vec::new(),
            voice,
        }
    }

    pub fn obey(&mut self, command: Command, arrival: &Arrival) {
        let before = (self.stones.clone(), self.barred.clone());
        let answer = self
            .answer(command, arrival)
            .inspect_err(|_| (self.stones, self.barred) = before);
        if let Some(line) = answer.unwrap_or_else(|cause| Some(format!("ERROR {cause}"))) {
            (self.voice)(&line);
        }
    }

    fn answer(&mut self, command: Command, arrival: &Arrival) -> Answer {
        match command {
            Command::Start(width, height) => return self.start(Stones::new(width, height)?),
            Command::Restart => {
                let size = self.stones()?.size;
                return self.start(Stones::none(size));
            }
            Command::Begin => return self.make_a_move(1, arrival),
            Command::Best(lines) => {
                return self.make_a_move(lines.clamp(1, 1_000) as usize, arrival);
            }
            Command::Turn(at) => {
                let point = self.stones()?.free(at)?;
                self.stones()?.add(point, false);
                return self.make_a_move(1, arrival);
            }
            Command::Play(at) => {
                let point = self.stones()?.free(at)?;
                return self.play(point);
            }
            Command::TakeBack(at) => return self.stones()?.remove(at).map(|()| Some("OK".into())),
            Command::List(list, entries) => return self.take_list(list, &entries, arrival),
            Command::Balance(count, value) => {
                return self.balance(count, chance_of_value(value), arrival);
            }
            Command::ShowForbidden => return self.forbidden(),
            Command::About => {
                let version = env!("CARGO_PKG_VERSION");
                return Ok(Some(format!(
                    r#"name="Wuzi", version="{version}", author="The Wuzi authors", country="""#
                )));
            }
            Command::ShowInfo => {
                (self.voice)(&format!("MESSAGE INFO MAX_THREAD_NUM {MOST_THREADS}"));
                // Yixin-Board takes this as a power of two, in kilobytes.
                return Ok(Some(format!(
                    "MESSAGE INFO MAX_HASH_SIZE {}",
                    (LARGEST_MEMORY >> 10).ilog2()
                )));
            }
            Command::Malformed(word) => {
                return Err(format!("{word} lacks the numbers that it needs"));
            }
            Command::Unknown(word) => {
                let word: String = word
                    .chars()
                    .filter(char::is_ascii_graphic)
                    .take(40)
                    .collect();
                return Ok(Some(format!("UNKNOWN command {word}")));
            }
            Command::Info(key, value) => self.settings.set(&key, &value),
            Command::Forget => self.engine.forget(),
            Command::AllowAll => self.barred.clear(),
            Command::Stop | Command::End => {}
        }
        Ok(None)
    }

    fn stones(&mut self) -> Result<&mut Stones, String> {
        self.stones
            .as_mut()
            .ok_or("there is no board before START".into())
    }

    fn start(&mut self, stones: Stones) -> Answer {
        if self
            .stones
            .replace(stones.clone())
            .is_some_and(|old| old.size != stones.size)
        {
            self.barred.clear();
        }
        self.settings.begin_game();
        Ok(Some("OK".into()))
    }

    fn take_list(&mut self, list: List, entries: &[String], arrival: &Arrival) -> Answer {
        let size = self.stones()?.size;
        match list {
            List::Board | List::QuietBoard => self.stones = Some(Stones::listed(size, entries)?),
            List::Swap2 if ![0, 3, 5].contains(&entries.len()) => {
                return Err("Swap2 has 0, 3 or 5 stones".into());
            }
            List::Swap2 => self.stones = Some(Stones::in_turn(size, entries)?),
            List::Bar | List::Allow => {
                for entry in entries {
                    let mv = self
                        .stones()?
                        .point(numbers(entry).ok_or("expected x,y or DONE")?)?
                        .into();
                    self.barred.retain(|&barred| barred != mv);
                    self.barred.extend((list == List::Bar).then_some(mv));
                }
            }
        }
        match list {
            List::Board => self.make_a_move(1, arrival),
            List::Swap2 if entries.is_empty() => self.balance(3, 0.5, arrival),
            List::Swap2 => match self.think(1, arrival)? {
                (_, Some(score)) if score.win_chance() < 0.5 => Ok(Some("SWAP".into())),
                (point, _) => self.play(point),
            },
            _ => Ok(None),
        }
    }

    /// The position and the limits for a search.
    fn question(&mut self, arrival: &Arrival) -> Result<(Option<Position>, Limits), String> {
        self.settings.complaint.take().map_or(Ok(()), Err)?;
        let rule = self.settings.rule()?;
        let position = self.stones()?.position(rule);
        let limits = Limits {
            barred: self.barred.clone(),
            stop: arrival.stop.clone(),
            ..self.settings.limits(arrival.at.elapsed())
        };
        Ok((position, limits))
    }

    fn make_a_move(&mut self, lines: usize, arrival: &Arrival) -> Answer {
        let (point, _) = self.think(lines, arrival)?;
        self.play(point)
    }

    fn play(&mut self, point: Point) -> Answer {
        let stones = self.stones()?;
        stones.add(point, true);
        Ok(Some(written(point, stones.size)))
    }

    /// The protocol has no pass and no resignation, so this finds a point as long as one is free.
    fn think(&mut self, lines: usize, arrival: &Arrival) -> Result<(Point, Option<Score>), String> {
        let (position, limits) = self.question(arrival)?;
        let (stones, voice) = (self.stones()?.clone(), self.voice.clone());
        let size = stones.size;
        let watcher = self
            .settings
            .shows_detail
            .then(|| Arc::new(move |found| tell(&voice, &found, size, true)) as Watcher);
        let limits = Limits {
            lines,
            watcher,
            ..limits
        };
        let analysis = position
            .map(|position| self.engine.think(&position, None, &limits))
            .unwrap_or_default();
        self.settings.spend(arrival.at.elapsed());

        let score = analysis.lines.first().map(|line| line.score);
        // The search does not know this rule, so it is at least heeded one move ahead.
        let is_urgent = self.settings.counts_overlines() && score != Some(Score::Win(1));
        let urgent = is_urgent
            .then(|| stones.overline(true).or_else(|| stones.overline(false)))
            .flatten()
            .filter(|&point| !self.barred.contains(&point.into()));
        if urgent.is_none() {
            tell(&self.voice, &analysis, size, false);
        }
        let point = urgent
            .or(analysis.best().and_then(Move::point))
            .or_else(|| stones.free_points().next());
        Ok((point.ok_or("the board is full")?, score))
    }

    fn balance(&mut self, count: usize, chance: f64, arrival: &Arrival) -> Answer {
        let (position, limits) = self.question(arrival)?;
        let moves =
            position.and_then(|position| self.engine.balance(&position, count, chance, &limits));
        self.settings.spend(arrival.at.elapsed());
        let moves = moves.ok_or("the game is over, or would be")?;
        Ok(Some(points(&moves, self.stones()?.size)))
    }

    fn forbidden(&mut self) -> Answer {
        let rule = self.settings.rule()?;
        let stones = self.stones()?;
        let position = stones
            .position(rule)
            .filter(|position| position.to_move() == Color::Black);
        let is_foul = |&at: &Point| {
            position
                .as_ref()
                .is_some_and(|position| position.foul(at.into()).is_some())
        };
        let digits = |at: Point| format!("{:02}{:02}", at.column, stones.size - 1 - at.row);
        Ok(Some(format!(
            "FORBID {}.",
            stones
                .free_points()
                .filter(is_foul)
                .map(digits)
                .collect::<String>()
        )))
    }
}

fn points(moves: &[Move], size: u8) -> String {
    let points = moves.iter().filter_map(|mv| mv.point());
    points
        .map(|point| written(point, size))
        .collect::<Vec<_>>()
        .join(" ")
}

fn tell(voice: &Voice, analysis: &Analysis, size: u8, is_under_way: bool) {
    let Analysis {
        lines,
        depth,
        nodes,
    } = analysis;
    for (number, line) in (1..).zip(lines) {
        let score = match line.score {
            Score::Win(plies) => format!("win in {plies}"),
            Score::Loss(plies) => format!("loss in {plies}"),
            score => format!("{:.0}%", 100.0 * score.win_chance()),
        };
        voice(&format!(
            "MESSAGE ({number}) {score} | depth {depth} | nodes {nodes} | {}",
            points(&line.moves, size)
        ));
    }
    if let Some(best) = analysis.best().filter(|_| is_under_way) {
        voice(&format!("MESSAGE REALTIME BEST {}", points(&[best], size)));
    }
}
