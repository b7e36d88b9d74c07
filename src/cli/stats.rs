//! `stats`: each player's results.

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::{CliContext, CliError, CliOutput};
use crate::players::{self, Tally};
use crate::record::PlayerName;
use crate::store;
use crate::text::{Localize, say};

pub(super) fn run(context: &CliContext) -> Result<CliOutput, CliError> {
    let language = context.language;
    let (history, file) = store::read_history(&context.home)?;
    if let Some(damage) = file.damage_warning() {
        context.eprint(&damage.localize(language));
    }
    let players = players::tallies_by_player(history.games());

    let heading = [
        "column-player",
        "column-wins",
        "column-losses",
        "column-draws",
    ];
    let mut rows = vec![heading.map(|key| say!(language, key))];
    rows.extend(players.iter().map(|(name, tally)| {
        let [wins, losses, draws] = [tally.wins, tally.losses, tally.draws].map(|n| n.to_string());
        [name.to_string(), wins, losses, draws]
    }));
    let entry = |(name, tally): (&PlayerName, &Tally)| json!({ "name": name.as_str(), "wins": tally.wins, "losses": tally.losses, "draws": tally.draws });
    Ok(CliOutput {
        text: if players.is_empty() {
            say!(language, "stats-none")
        } else {
            align_columns(&rows)
        },
        json: json!({ "players": players.iter().map(entry).collect::<Vec<_>>() }),
    })
}

/// Pads by columns on screen, of which a Chinese character takes two.
fn align_columns(rows: &[[String; 4]]) -> String {
    let widest = rows
        .iter()
        .map(|[name, ..]| name.width())
        .max()
        .unwrap_or(0);
    let padding = |text: &String, width: usize| " ".repeat(width.saturating_sub(text.width()));
    let line = |[name, counts @ ..]: &[String; 4]| {
        let counts = counts.iter().map(|count| padding(count, 8) + count);
        format!(
            "{name}{}{}",
            padding(name, widest),
            String::from_iter(counts)
        )
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
