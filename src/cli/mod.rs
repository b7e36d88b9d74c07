//! `wuzi-cli`: everything without a window. `docs/command-line.md` is its manual.

mod analyze;
mod bench;
mod book;
mod convert;
mod database;
pub(crate) mod desktop;
mod diagram;
mod engine_arg;
mod flags;
mod matches;
mod merge;
mod perft;
mod play;
mod position;
mod puzzles;
mod review;
mod self_play;
mod show;
mod solve;
mod starts;
mod stats;
mod table;
mod tablebase;
mod train;
mod tune;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::record::{Omission, Record};
use crate::store::{self, AppDirs, EncodedGame, FileErrorKind};
use crate::text::{Language, Localize, say};

/// Gomoku, Renju and Watermelon Chess
#[derive(Parser)]
#[command(name = "wuzi", version)]
pub(crate) struct GuiArguments {
    /// A game to open
    pub file: Option<PathBuf>,
    /// The language for this run only [default: as chosen in the menu, or the system's]
    #[arg(long, value_parser = flags::coded_parser::<Language>(), ignore_case = true)]
    pub lang: Option<Language>,
}

/// Gomoku, Renju and Watermelon Chess in the terminal
#[derive(Parser)]
#[command(name = "wuzi-cli", version)]
struct CliArguments {
    #[command(subcommand)]
    command: Command,
    /// Print the result as one JSON object
    #[arg(long, global = true)]
    json: bool,
    /// The language of messages [default: the system's]
    #[arg(long, global = true, value_parser = flags::coded_parser::<Language>(), ignore_case = true)]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    /// Draw a position as text
    Show(show::ShowCommand),
    /// Convert a game to the format of OUT's extension
    Convert(convert::ConvertCommand),
    /// Play a game in the terminal
    Play(Box<play::PlayCommand>),
    /// List each player's wins, losses and draws
    Stats(stats::StatsCommand),
    /// Find the best moves
    Analyze(analyze::AnalyzeCommand),
    /// Prove a result for the side to move
    Solve(solve::SolveCommand),
    /// Grade every move of a game
    Review(review::ReviewCommand),
    /// Import games into the database
    #[command(subcommand)]
    Database(database::DatabaseCommand),
    /// List what the database's games played in a position
    Explore(database::ExploreCommand),
    /// Merge games and libraries into one tree
    Merge(merge::MergeCommand),
    /// Add Wuzi to the desktop's menu, or remove it
    #[command(subcommand)]
    Desktop(desktop::DesktopEntryCommand),
    /// Count the legal move sequences of a given length
    Perft(perft::PerftCommand),
    /// Play skills or engines against each other
    Match(matches::MatchCommand),
    /// Find balanced, sharp middle games of Watermelon Chess
    Starts(starts::GenerateStartsCommand),
    /// Find puzzles in games between the skills
    Puzzles(puzzles::GeneratePuzzlesCommand),
    /// Search fixed positions, to measure the engine's speed
    Bench(bench::BenchCommand),
    /// Tune the search's parameters, or test other values of them
    Tune(tune::TuneCommand),
    /// Grow the computer's book for the opening rules
    Book(book::BookCommand),
    /// Find balanced Gomoku openings
    Openings(self_play::GenerateOpeningsCommand),
    /// Generate training games by self-play
    SelfPlay(self_play::SelfPlayCommand),
    /// Train a network on games from self-play (needs a build with the feature "train")
    Train(train::TrainCommand),
}

/// The global options and the user's folders, which every command receives.
struct CliContext {
    language: Language,
    home: AppDirs,
    json: bool,
}

impl CliContext {
    /// Prints a message to standard error.
    fn eprint(&self, message: &dyn Localize) {
        let _ = writeln!(io::stderr(), "{}", message.localize(self.language));
    }

    /// Saves a game in the format of the path's extension, and returns what the format omits.
    fn save_game(&self, path: &Path, record: Record, force: bool) -> CliResult<Vec<Omission>> {
        let record = self
            .language
            .convert_review_to_comments(record, store::format_of(path)?);
        let encoded = EncodedGame::new(path, &record)?;
        encoded.save(force)?;
        Ok(encoded.omissions)
    }

    /// Fails if the file must not be replaced, and says whether `--force` would replace it.
    fn check_output(&self, path: &Path, force: bool) -> CliResult<()> {
        store::format_of(path)?;
        store::check_replaceable(path, force).map_err(|error| match error.kind {
            FileErrorKind::WouldReplaceNewer => error.into(),
            _ => say!(
                self.language,
                "force-replaces",
                cause = error.localize(self.language)
            )
            .into(),
        })
    }

    fn warn_of_omissions(&self, omissions: &[Omission]) {
        if !omissions.is_empty() {
            self.eprint(&self.language.describe_omitted_parts(omissions));
        }
    }
}

/// A command's output, as text and as JSON.
struct CliOutput {
    text: String,
    json: serde_json::Value,
}

impl CliOutput {
    fn new(text: impl Into<String>, json: serde_json::Value) -> Self {
        let text = text.into();
        Self { text, json }
    }
}

type CliResult<T = CliOutput> = Result<T, CliError>;

/// Why a command failed. It is localised when it is printed.
struct CliError(Box<dyn Localize>);

impl<E: Localize + 'static> From<E> for CliError {
    fn from(error: E) -> Self {
        Self(Box::new(error))
    }
}

/// A message that is already in the user's language.
impl Localize for String {
    fn localize(&self, _: Language) -> String {
        self.clone()
    }
}

/// Runs the command in the program's arguments.
pub fn run() -> ExitCode {
    let arguments = CliArguments::parse();
    let context = CliContext {
        language: arguments.lang.unwrap_or_else(Language::from_system),
        home: AppDirs::find(),
        json: arguments.json,
    };
    let output = match arguments.command {
        Command::Show(command) => command.run(&context),
        Command::Convert(command) => command.run(&context),
        Command::Play(command) => command.run(&context),
        Command::Stats(command) => stats::run(command, &context),
        Command::Analyze(command) => command.run(&context),
        Command::Solve(command) => command.run(&context),
        Command::Review(command) => command.run(&context),
        Command::Database(command) => command.run(&context),
        Command::Explore(command) => command.run(&context),
        Command::Merge(command) => command.run(&context),
        Command::Puzzles(command) => command.run(&context),
        Command::Desktop(command) => command.run(&context),
        Command::Perft(command) => command.run(&context),
        Command::Match(command) => command.run(&context),
        Command::Starts(command) => command.run(&context),
        Command::Bench(command) => command.run(&context),
        Command::Tune(command) => command.run(&context),
        Command::Book(command) => command.run(),
        Command::Openings(command) => command.run(&context),
        Command::SelfPlay(command) => command.run(&context),
        Command::Train(command) => command.run(&context),
    };
    match output.and_then(|output| Ok(print(&output, context.json)?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(CliError(error)) => {
            context.eprint(&format!("wuzi-cli: {}", error.localize(context.language)));
            ExitCode::FAILURE
        }
    }
}

fn print(output: &CliOutput, json: bool) -> io::Result<()> {
    let printed = match json {
        true => writeln!(io::stdout(), "{}", output.json),
        false if output.text.is_empty() => Ok(()),
        false => writeln!(io::stdout(), "{}", output.text),
    };
    // A reader such as `head` may close the pipe early, which is no error.
    match printed {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

fn to_strings<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
