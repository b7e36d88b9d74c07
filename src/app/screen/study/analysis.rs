//! The analysis of the position on the board: its options, its job, and deepening.

use std::sync::Arc;

use crate::app::action::{Action, Prompt};
use crate::app::board::{BoardScene, CoachMarks, LineStepper};
use crate::app::layer::AppContext;
use crate::coach;
use crate::gomocup::EngineError;
use crate::play::{Study, StudyEdit};
use crate::record::{PLIES_BEFORE_OFFERS, PlayerName, Score, ScoredLine, Seat};
use crate::rules::{Color, Move, Position, PositionHasher};
use crate::session::{
    self, AnalysisKind, AnalysisMessage, AnalysisUpdate, DeepeningMessage, Job, JobEvent, Outbox,
};
use crate::store::FileError;

pub(super) const MAX_LINES: usize = 10;
const DEFAULT_LINES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum AnalysisMode {
    BestLines,
    EveryDefence,
    FifthMoves,
}

pub(super) struct Analyser {
    mode: AnalysisMode,
    pub line_count: usize,
    /// `None` for the built-in one.
    pub engine: Option<PlayerName>,
    pub live: Option<LiveAnalysis>,
    pub deepening: Option<Deepening>,
    outbox: Outbox<AnalyserMessage>,
}

/// Dropping it stops the engine.
pub(super) struct LiveAnalysis {
    pub position: Position,
    pub mode: AnalysisMode,
    kind: AnalysisKind,
    pub job: Job<Result<(), EngineError>, AnalysisUpdate>,
    pub latest: Option<AnalysisUpdate>,
    /// Those of the latest update that the mode shows.
    pub lines: Vec<ScoredLine>,
    pub engine_error: Option<EngineError>,
    pub hovered_line: Option<usize>,
    /// The best line, if it is a proof.
    pub proof: Option<LineStepper>,
}

pub(super) struct Deepening {
    pub job: Job<Result<(), Arc<FileError>>, Vec<Move>>,
    /// The study's start, and the moves from there to the position that is deepened.
    start: Position,
    root: Vec<Move>,
    pub positions: usize,
    /// The study's revision after the last line that this added.
    revision: Option<u64>,
}

#[derive(Clone)]
pub enum AnalyserMessage {
    Analysed(AnalysisMessage),
    Deepened(DeepeningMessage),
    Retry,
    Mode(AnalysisMode),
    LineCount(usize),
    Engine(Option<PlayerName>),
    ToggleDeepening,
    /// The pointer has come onto a line, or has left it.
    HoverLine(usize, bool),
    AddLine(Vec<Move>),
}

impl AnalysisMode {
    pub fn fits(self, position: &Position) -> bool {
        let stones = position.stones(Color::Black).len() + position.stones(Color::White).len();
        let is_fifth = position.size().is_some()
            && stones == PLIES_BEFORE_OFFERS
            && position.to_move() == Color::Black;
        self != Self::FifthMoves || is_fifth
    }
}

impl Analyser {
    pub fn new(outbox: Outbox<AnalyserMessage>) -> Self {
        Self {
            mode: AnalysisMode::BestLines,
            line_count: DEFAULT_LINES,
            engine: None,
            live: None,
            deepening: None,
            outbox,
        }
    }

    /// Analyses `position`, or nothing. While a position is deepened, only what is stored is shown.
    pub fn follow(&mut self, position: Option<&Position>, context: AppContext) {
        let Some(position) = position else {
            return self.live = None;
        };
        let mode = Some(self.mode)
            .filter(|mode| mode.fits(position))
            .unwrap_or(AnalysisMode::BestLines);
        let engine = self
            .engine
            .as_ref()
            .and_then(|name| context.settings.engines.get_key_value(name));
        let kind = match engine.filter(|(name, _)| Seat::Engine((*name).clone()).can_play(position))
        {
            _ if mode != AnalysisMode::BestLines => AnalysisKind::EveryMove,
            _ if self.deepening.is_some() => AnalysisKind::Stored,
            Some((name, program)) => {
                AnalysisKind::ExternalLines(self.line_count, name.clone(), program.clone())
            }
            None => AnalysisKind::Lines(self.line_count),
        };
        let is_same = |live: &LiveAnalysis| {
            (&live.position, live.mode, &live.kind) == (position, mode, &kind)
        };
        if !self.live.as_ref().is_some_and(is_same) {
            self.live = Some(LiveAnalysis {
                job: self.spawn(position, &kind, context),
                position: position.clone(),
                mode,
                kind,
                latest: None,
                lines: Vec::new(),
                engine_error: None,
                hovered_line: None,
                proof: None,
            });
        }
    }

    pub fn update(
        &mut self,
        message: AnalyserMessage,
        study: &mut Study,
        context: AppContext,
    ) -> Option<Action> {
        let moves_so_far =
            Vec::from_iter(study.game().table().moves_with_colors().map(|it| it.1.mv));
        match message {
            AnalyserMessage::Analysed(update) => {
                self.live.as_mut()?.receive(update, self.line_count)
            }
            AnalyserMessage::Deepened(update) => return self.grow_tree(update, study, context),
            AnalyserMessage::Retry => (self.live, self.deepening) = (None, None),
            AnalyserMessage::Mode(mode) => self.mode = mode,
            AnalyserMessage::LineCount(count) => (self.line_count, self.live) = (count, None),
            AnalyserMessage::Engine(engine) => self.engine = engine,
            AnalyserMessage::ToggleDeepening if self.deepening.take().is_some() => {}
            AnalyserMessage::ToggleDeepening => {
                let (position, home) = (
                    study.game().table().position().clone(),
                    context.session.home.clone(),
                );
                self.deepening = Some(Deepening {
                    job: session::spawn_deepening(
                        position,
                        home,
                        self.outbox.map(AnalyserMessage::Deepened),
                    ),
                    start: study.record().start.clone(),
                    root: moves_so_far,
                    positions: 0,
                    revision: None,
                });
            }
            AnalyserMessage::HoverLine(line, is_on) => {
                let live = self
                    .live
                    .as_mut()
                    .filter(|it| is_on || it.hovered_line == Some(line))?;
                live.hovered_line = is_on.then_some(line);
            }
            // It fails only if a key has changed the board since the click.
            AnalyserMessage::AddLine(line) => drop(study.edit(StudyEdit::AddLine {
                moves: [moves_so_far, line].concat(),
                joins_last_edit: false,
            })),
        }
        None
    }

    fn grow_tree(
        &mut self,
        update: DeepeningMessage,
        study: &mut Study,
        context: AppContext,
    ) -> Option<Action> {
        let deepening = self.deepening.as_mut()?;
        match deepening.job.receive(update)? {
            JobEvent::Progress(line) if deepening.start == study.record().start => {
                let moves = [&deepening.root[..], &line].concat();
                if !study.has_line(&moves) {
                    let joins_last_edit = deepening.revision == Some(study.revision());
                    study
                        .edit(StudyEdit::AddLine {
                            moves,
                            joins_last_edit,
                        })
                        .ok()?;
                    deepening.revision = Some(study.revision());
                }
                deepening.positions += 1;
                let live = self
                    .live
                    .as_ref()
                    .filter(|live| live.kind == AnalysisKind::Stored)?;
                self.live.as_mut()?.job = self.spawn(&live.position, &live.kind, context);
            }
            JobEvent::Done(Err(error)) => {
                self.deepening = None;
                return Some(Prompt::file_error(&error, context.ui.language).into());
            }
            _ => self.deepening = None,
        }
        None
    }

    fn spawn(
        &self,
        position: &Position,
        kind: &AnalysisKind,
        context: AppContext,
    ) -> Job<Result<(), EngineError>, AnalysisUpdate> {
        let (home, outbox) = (
            context.session.home.clone(),
            self.outbox.map(AnalyserMessage::Analysed),
        );
        context
            .engine
            .spawn_analysis(position.clone(), kind.clone(), home, outbox)
    }
}

impl LiveAnalysis {
    fn receive(&mut self, update: AnalysisMessage, line_count: usize) {
        let update = match self.job.receive(update) {
            Some(JobEvent::Progress(update)) => update,
            Some(JobEvent::Done(result)) => return self.engine_error = result.err(),
            None => return,
        };
        let lines = &update.result.lines;
        self.lines = match self.mode {
            AnalysisMode::BestLines => lines.iter().take(line_count).cloned().collect(),
            AnalysisMode::EveryDefence => lines.clone(),
            AnalysisMode::FifthMoves => coach::distinct_offers(&self.position, lines),
        };
        self.latest = Some(update);
        // A proof that the user is stepping through stays, even if the search finds another.
        if self
            .proof
            .as_ref()
            .is_none_or(|proof| proof.shown_moves().is_empty())
        {
            let is_proof =
                |line: &&ScoredLine| matches!(line.score, Score::Win(_) | Score::Loss(_));
            let proof = self
                .lines
                .first()
                .filter(is_proof)
                .filter(|_| self.mode == AnalysisMode::BestLines);
            self.proof = proof.and_then(|line| LineStepper::new(&self.position, &line.moves));
            self.proof.iter_mut().for_each(|proof| proof.show(0));
        }
    }

    pub fn has_scores(&self) -> bool {
        self.latest
            .as_ref()
            .is_none_or(|latest| latest.status != session::AnalysisStatus::MoveOnly)
    }

    pub fn annotate_scene(&self, scene: &mut BoardScene) {
        let hovered = self.hovered_line.and_then(|index| self.lines.get(index));
        if let Some(line) = hovered {
            scene.coach.sequence = CoachMarks::preview(line).into();
            return scene.numbers.clear();
        } else if !self.has_scores() {
            scene.hint = self.lines.first().map(|line| line.moves[0]);
        } else if self.mode == AnalysisMode::EveryDefence {
            let hasher = PositionHasher::new(&self.position);
            let images = |line: &ScoredLine| {
                Vec::from_iter(
                    hasher
                        .mirror_images(line.moves[0])
                        .map(|mv| (mv, line.score)),
                )
            };
            scene.verdicts = self.lines.iter().flat_map(images).collect();
        } else {
            scene.coach.candidates = self.lines.iter().take(MAX_LINES).cloned().collect();
        }
        if let Some(proof) = &self.proof {
            proof.apply_to(scene);
        }
    }
}
