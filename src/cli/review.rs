//! `review`: a grade for every move.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use indicatif::ProgressBar;
use serde_json::json;

use super::position::PositionArgs;
use super::{CliContext, CliOutput, CliResult, flags, tablebase, to_strings};
use crate::coach::{self, GameReview, MistakeExplanation, NODES_PER_MOVE};
use crate::engine::StopFlag;
use crate::record::Record;
use crate::rules::{Coded, Color};
use crate::store;
use crate::text::{Language, Localize, say};

#[derive(Args)]
pub(super) struct ReviewCommand {
    /// How many positions to search for each move [default: 750000]
    #[arg(long, value_name = "N", conflicts_with = "time")]
    nodes: Option<u64>,
    /// The same in seconds, each of which counts as a million positions on any machine
    #[arg(long, value_name = "SECONDS", value_parser = flags::parse_seconds)]
    time: Option<Duration>,
    /// Keep the grades that the file already has, and review only the other moves
    #[arg(long)]
    resume: bool,
    /// Where to write the game with its review: a .wuzi file, or .sgf for comments and variations
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file even if it holds several games, or parts that Wuzi cannot read
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    game: PositionArgs,
}

impl ReviewCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let (mut record, language) = (
            self.game.record_and_game_count(context)?.0,
            context.language,
        );
        if let Some(path) = &self.out {
            context.check_output(path, self.force)?;
            store::check_writable(path)?;
        }
        if !self.resume {
            record.review.clear();
        }

        let tablebase = tablebase::load_or_build(record.start.rule(), context);
        let bar = ProgressBar::new(record.positions_and_moves().count() as u64);
        let mut annotations = record.review.clone();
        bar.inc(annotations.len() as u64);
        let nodes = self.nodes.or(self.time.map(coach::nodes_for_time));
        let (nodes, stop) = (nodes.unwrap_or(NODES_PER_MOVE), StopFlag::default());
        coach::review(&record, nodes, &stop, tablebase.as_ref(), |annotation| {
            annotations.push(annotation);
            bar.inc(1);
        });
        bar.finish_and_clear();
        record.review = annotations;

        if let Some(path) = &self.out {
            context.warn_of_omissions(&context.save_game(path, record.clone(), self.force)?);
        }
        Ok(review_output(&record, language))
    }
}

fn review_output(record: &Record, language: Language) -> CliOutput {
    let (review, mut lines, mut moves) = (GameReview::new(record), Vec::new(), Vec::new());
    let turning_point = review.turning_point();
    let annotated = record.positions_and_moves().zip(&record.review);
    for (ply, ((position, mv), annotation)) in annotated.enumerate() {
        let who = language.you_or_color(&record.seats, position.to_move());
        let reason = language.explain_mistake(&position, annotation, &who);
        let why = MistakeExplanation::for_annotation(&position, annotation);
        let graded = annotation.localize(language);
        let mut parts = vec![format!("{:3}. {:5} {graded}", ply + 1, mv.to_string())];
        if turning_point == Some(ply) {
            parts.push(format!("[{}]", say!(language, "turning-point")));
        }
        parts.extend(reason.clone());
        lines.push(parts.join("  "));
        moves.push(json!({
            "move": mv.to_string(),
            "grade": annotation.grade.code(),
            "best": annotation.best.moves[0].to_string(),
            "win_chance": annotation.played.score.win_chance(),
            "best_win_chance": annotation.best.score.win_chance(),
            "reason": reason,
            "reason_kind": why.as_ref().map(|why| why.reason.code()),
            "reason_stones": why.map(|why| to_strings(why.stones)),
        }));
    }
    if moves.is_empty() {
        lines.push(say!(language, "nothing-to-review"));
    }
    for color in Color::all() {
        if let Some(accuracy) = review.accuracy(color) {
            let name = language.player_name(&record.seats, color);
            let percent = (100.0 * accuracy).round();
            let line = say!(language, "accuracy-of", name = name, percent = percent);
            lines.push(line);
        }
    }
    let [black, white] = [Color::Black, Color::White].map(|color| review.accuracy(color));
    let json = json!({
        "moves": moves,
        "accuracy": { "black": black, "white": white },
        "turning_point": turning_point.map(|ply| ply + 1),
    });
    CliOutput::new(lines.join("\n"), json)
}
