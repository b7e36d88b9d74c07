//! What a match prints: its progress, its warnings and its result.

use std::collections::{BTreeMap, HashSet};
use std::hash::BuildHasher;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use crate::cli::table::align_columns;
use crate::cli::{CliContext, CliOutput};
use crate::lab::{self, Contestant, CrossTable, Match, MatchGame, Sprt};
use crate::players::Tally;
use crate::record::{PlayerName, Record};
use crate::rules::Outcome;
use crate::text::{Language, say};

/// The allowance for pipe and scheduler latency before a move counts as late.
const TIME_MARGIN: Duration = Duration::from_millis(20);

pub(super) struct MatchReport<'a> {
    planned: &'a Match,
    context: &'a CliContext,
    bar: ProgressBar,
    game_hashes: HashSet<u64>,
    repeats: u32,
    late_moves: BTreeMap<&'a PlayerName, u32>,
}

impl<'a> MatchReport<'a> {
    pub fn new(planned: &'a Match, has_length: bool, context: &'a CliContext) -> Self {
        let (bar, template) = match has_length {
            true => (
                ProgressBar::new(planned.games() as u64),
                "{wide_bar} {pos}/{len} {msg}",
            ),
            false => (ProgressBar::no_length(), "{pos} {msg}"),
        };
        bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        Self {
            planned,
            context,
            bar,
            game_hashes: HashSet::new(),
            repeats: 0,
            late_moves: BTreeMap::new(),
        }
    }

    pub fn add_game(&mut self, MatchGame { record, forfeit }: &MatchGame, table: &CrossTable) {
        let language = self.context.language;
        let winner = record.outcome.and_then(Outcome::winner);
        let loser = winner.and_then(|winner| record.seats[!winner].engine_name());
        if let Some((name, error)) = loser.zip(forfeit.as_ref()) {
            let (game, cause) = (table.games(), language.engine_error(name, error));
            let message = say!(language, "match-forfeit", game, cause);
            self.bar.suspend(|| self.context.eprint(&message));
        }
        self.count_late_moves(record);
        let game = (
            table.games() % 2,
            &record.seats,
            Vec::from_iter(record.main_line()),
        );
        let hash = self.game_hashes.hasher().hash_one(game);
        self.repeats += u32::from(forfeit.is_none() && !self.game_hashes.insert(hash));

        self.bar.set_position(table.games() as u64);
        if self.planned.contestants.len() == 2 {
            let tally = table.score(0, 1);
            let (elo, error) = lab::elo_estimate(tally);
            let mut message = format!("{tally} {elo:+.0} ± {error:.0}");
            if let Some(sprt) = self.planned.sprt {
                message += &format!(" LLR {:+.2} (±{:.2})", sprt.llr(tally), lab::LLR_BOUND);
            }
            self.bar.set_message(message);
        }
    }

    /// Each engine's first move is skipped, since it includes its start-up.
    fn count_late_moves(&mut self, game: &Record) {
        for contestant in &self.planned.contestants {
            if let Contestant::Program(name, program) = contestant
                && let Some(time) = program.time.or(self.planned.limits.time)
            {
                let turns = game.positions_and_moves().zip(&game.moves);
                let own = turns.filter(|((position, _), timed)| {
                    game.seats[position.to_move()].engine_name() == Some(name)
                        && !timed.spent.is_zero()
                });
                for _ in own
                    .skip(1)
                    .filter(|it| it.1.spent > time + time / 4 + TIME_MARGIN)
                {
                    *self.late_moves.entry(name).or_default() += 1;
                }
            }
        }
    }

    pub fn finish(self, table: &CrossTable) -> CliOutput {
        let (context, language) = (self.context, self.context.language);
        self.bar.finish_and_clear();
        if self.repeats > 0 {
            context.eprint(&say!(language, "match-repeats", games = self.repeats));
        }
        for (name, moves) in self.late_moves {
            context.eprint(&say!(language, "match-late", name = name.as_str(), moves));
        }
        let name = |contestant: &Contestant| match contestant {
            Contestant::Skill(skill) => language.name("skill", *skill),
            Contestant::Program(name, _) => name.to_string(),
        };
        match &Vec::from_iter(self.planned.contestants.iter().map(name))[..] {
            [first, second] => pair_summary(
                [first, second],
                table.score(0, 1),
                self.planned.sprt,
                language,
            ),
            names => round_robin_summary(self.planned, names, table, language),
        }
    }
}

fn tally_json(tally: Tally) -> Value {
    json!({ "wins": tally.wins, "losses": tally.losses, "draws": tally.draws })
}

pub(in crate::cli) fn pair_summary(
    [first, second]: [&str; 2],
    tally: Tally,
    sprt: Option<Sprt>,
    language: Language,
) -> CliOutput {
    let (elo, error) = lab::elo_estimate(tally);
    let mut text = say!(
        language,
        "match-score",
        first,
        second,
        wins = tally.wins,
        losses = tally.losses,
        draws = tally.draws,
        percent = format!("{:.1}", 100.0 * tally.score_fraction()),
        elo = format!("{elo:+.0}"),
        error = format!("{error:.0}"),
    );
    let mut json = tally_json(tally);
    (json["elo"], json["elo_error"]) = (elo.into(), error.into());
    if let Some(sprt) = sprt {
        let (code, key) = match sprt.verdict(tally) {
            Some(true) => ("passed", "sprt-passed"),
            Some(false) => ("failed", "sprt-failed"),
            None => ("open", "sprt-open"),
        };
        let [lower, upper] = [sprt.lower, sprt.upper].map(|elo| format!("{elo:+}"));
        text.push('\n');
        text += &say!(language, key, lower, upper);
        (json["sprt"], json["llr"]) = (code.into(), sprt.llr(tally).into());
    }
    CliOutput { text, json }
}

/// The text has the strongest first, and the JSON keeps the order of the arguments.
fn round_robin_summary(
    planned: &Match,
    names: &[String],
    table: &CrossTable,
    language: Language,
) -> CliOutput {
    let (ratings, all) = (table.ratings(), 0..names.len());
    let error = |own| lab::elo_estimate(table.total(own)).1;
    let mut ranking = Vec::from_iter(all.clone());
    ranking.sort_by(|&a, &b| ratings[b].total_cmp(&ratings[a]));
    let headings = ["column-player", "column-elo", "column-score"].map(|key| say!(language, key));
    let places = (1..=names.len()).map(|place| place.to_string());
    let mut rows = vec![Vec::from_iter(headings.into_iter().chain(places))];
    for (place, &own) in (1..).zip(&ranking) {
        let mut row = vec![
            format!("{place}. {}", names[own]),
            format!("{:+.0} ± {:.0}", ratings[own], error(own)),
            format!("{:.1}%", 100.0 * table.total(own).score_fraction()),
        ];
        row.extend(ranking.iter().map(|&other| match other == own {
            true => "·".into(),
            false => table.score(own, other).to_string(),
        }));
        rows.push(row);
    }
    let player = |own: usize| {
        let mut json = tally_json(table.total(own));
        json["name"] = planned.contestants[own].seat().export_name().into();
        (json["elo"], json["elo_error"]) = (ratings[own].into(), error(own).into());
        json["against"] = all
            .clone()
            .map(|it| tally_json(table.score(own, it)))
            .collect();
        json
    };
    let json = json!({ "players": Vec::from_iter(all.clone().map(player)) });
    CliOutput::new(align_columns(&rows), json)
}
