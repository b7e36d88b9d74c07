//! `stats`: each player's results.

use clap::Args;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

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
    let mut rows = vec![headings.map(|key| say!(language, key))];
    rows.extend(players.iter().map(|(name, tally)| {
        let [wins, losses, draws] = [tally.wins, tally.losses, tally.draws].map(|n| n.to_string());
        [name.to_string(), wins, losses, draws]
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

/// Pads by display width, in which a Chinese character takes two columns.
fn align_columns(rows: &[[String; 4]]) -> String {
    let widest = rows.iter().map(|row| row[0].width()).max().unwrap_or(0);
    let padding = |text: &String, width: usize| " ".repeat(width.saturating_sub(text.width()));
    let line = |[name, counts @ ..]: &[String; 4]| {
        let counts = counts.iter().map(|count| padding(count, 8) + count);
        name.clone() + &padding(name, widest) + &String::from_iter(counts)
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
