//! `tune`: tuning the search's parameters, and testing other values of them.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Map, json};

use super::position::RuleAndSizeArgs;
use super::self_play::{empty_gomoku_board, read_network};
use super::{CliContext, CliOutput, CliResult, flags, matches};
use crate::engine::SearchParams;
use crate::lab::{Sprt, Tuner};
use crate::rules::Rule;

/// These take turns unless a rule is named.
const DEFAULT_RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];

#[derive(Args)]
#[command(mut_arg("rule", |arg| arg.help("The rule to play by [default: freestyle, standard and renju]")))]
pub(super) struct TuneCommand {
    /// Values to use in place of the built-in ones
    #[arg(value_name = "NAME=VALUE", value_parser = parse_setting)]
    settings: Vec<(usize, i32)>,
    /// How many pairs of games to play
    #[arg(long, value_name = "N", default_value = "10000", value_parser = flags::count_parser())]
    pairs: usize,
    /// How many positions to search for a move
    #[arg(long, value_name = "N", default_value = "10000")]
    nodes: u64,
    /// Instead of tuning, test these values (A) against the built-in ones (B), between two Elo differences
    #[arg(long, value_name = "LOW,HIGH", value_parser = matches::parse_sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// A network for A, in place of the built-in one
    #[arg(long, value_name = "FILE", requires = "sprt")]
    weights: Option<PathBuf>,
    #[command(flatten)]
    board: RuleAndSizeArgs,
    /// The random seed
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,
}

/// The parameter's index, and its value.
fn parse_setting(text: &str) -> Result<(usize, i32), String> {
    let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
    let Some(index) = SearchParams::TUNABLE.iter().position(|it| it.name == name) else {
        let names = Vec::from_iter(SearchParams::TUNABLE.iter().map(|it| it.name));
        return Err(format!("the parameters are {}", names.join(", ")));
    };
    let range = &SearchParams::TUNABLE[index].range;
    match value.parse() {
        Ok(value) if range.contains(&value) => Ok((index, value)),
        _ => Err(format!(
            "expected a whole number from {} to {}",
            range.start(),
            range.end()
        )),
    }
}

impl TuneCommand {
    pub fn run(self, context: &CliContext) -> CliResult {
        let mut params = SearchParams::TUNED;
        for (index, value) in self.settings {
            *(SearchParams::TUNABLE[index].field)(&mut params) = value;
        }
        let network = self
            .weights
            .as_deref()
            .map(read_network)
            .transpose()?
            .map(Arc::new);
        let size = empty_gomoku_board(&self.board, context)?.size();
        let rules = self
            .board
            .rule
            .map_or(DEFAULT_RULES.to_vec(), |rule| vec![rule]);
        let start = |rule| {
            RuleAndSizeArgs {
                rule: Some(rule),
                size,
            }
            .start_position()
        };
        let tuner = Tuner {
            starts: rules.into_iter().map(start).collect::<Result<_, _>>()?,
            nodes: self.nodes,
            pairs: self.pairs,
            seed: self.seed,
        };
        let style =
            ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}").expect("it is valid");
        let bar = ProgressBar::new(self.pairs as u64).with_style(style);
        let output = match self.sprt {
            Some(sprt) => {
                let tally = tuner.test(params, network.as_ref(), sprt, |pairs, tally| {
                    bar.set_position(pairs as u64);
                    bar.set_message(format!("{tally} LLR {:+.2}", sprt.llr(tally)));
                });
                matches::pair_summary(["A", "B"], tally, Some(sprt), context.language)
            }
            None => to_output(tuner.tune(params, |pairs, params| {
                bar.set_position(pairs as u64);
                // A run that is cut short can go on from these.
                if pairs.is_multiple_of(1_024) {
                    bar.suspend(|| context.eprint(&to_output(params).text));
                }
            })),
        };
        bar.finish_and_clear();
        Ok(output)
    }
}

fn to_output(mut params: SearchParams) -> CliOutput {
    let values = SearchParams::TUNABLE
        .iter()
        .map(|it| (it.name, *(it.field)(&mut params)));
    let values = Vec::from_iter(values);
    let words = Vec::from_iter(values.iter().map(|(name, value)| format!("{name}={value}")));
    let object = Map::from_iter(
        values
            .into_iter()
            .map(|(name, value)| (name.into(), value.into())),
    );
    CliOutput::new(words.join(" "), json!({ "parameters": object }))
}
