//! `stats`: each player's results.

use clap::Args;
use serde_json::json;

use super::table::align_columns;
use super::{CliContext, CliOutput, CliResult};
use crate::text::say;
use crate::{players, store};

#[derive(Args)]
pub(super) struct StatsCommand {
    /// Print every game as a row of CSV instead
    #[arg(long)]
    csv: bool,
}

pub(super) fn run(command: StatsCommand, context: &CliContext) -> CliResult {
    let language = context.language;
    let (history, file) = store::read_history(&context.home)?;
    if let Some(damage) = file.damage_warning() {
        context.eprint(&damage);
    }
    let players = players::tallies_by_player(history.games());

    let headings = [
        "column-player",
        "column-wins",
        "column-losses",
        "column-draws",
    ];
    let mut rows = vec![headings.map(|key| say!(language, key)).to_vec()];
    rows.extend(players.iter().map(|(name, tally)| {
        let [wins, losses, draws] = [tally.wins, tally.losses, tally.draws].map(|n| n.to_string());
        vec![name.to_string(), wins, losses, draws]
    }));
    let entries = players.iter().map(|(name, tally)| {
        let (name, wins, losses, draws) = (name.as_str(), tally.wins, tally.losses, tally.draws);
        json!({ "name": name, "wins": wins, "losses": losses, "draws": draws })
    });
    let json = json!({ "players": Vec::from_iter(entries) });
    let text = match players.is_empty() {
        _ if command.csv => players::history_csv(&history).trim_end().into(),
        true => say!(language, "stats-none"),
        false => align_columns(&rows),
    };
    Ok(CliOutput { text, json })
}
