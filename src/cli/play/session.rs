//! The terminal's driver of a game.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use super::input::{self, Keyboard, Order};
use crate::cli::{Context, show, table::Progress};
use crate::host::{Host, Manner, Report, Stage};
use crate::play::Effect;
use crate::record::{Record, printable};
use crate::rules::{Coded, Color};
use crate::text::{self, Worded, say};

enum News {
    Line(Option<String>),
    Wake,
}

struct Session<'a> {
    host: Host,
    context: &'a Context,
}

/// Plays until the game is over or the player quits, and returns the game as it then is.
pub(super) fn play(
    record: Record,
    file: Option<&Path>,
    seed: Option<u64>,
    context: &Context,
) -> Record {
    let (sender, news) = mpsc::channel();
    let lines = sender.clone();
    let keyboard = Keyboard::new(move |line| lines.send(News::Line(line)).unwrap_or(()));
    let manner = Manner {
        pace: Duration::ZERO,
        waits_for_table: true,
        seed,
    };
    let waker = Arc::new(move || sender.send(News::Wake).unwrap_or(()));
    let host = Host::new(context.home.clone(), manner, waker);
    let mut session = Session { host, context };
    session.host.begin(record, file);
    session.show_board();
    if io::stdin().is_terminal() {
        context.tell(&say!(context.language, "play-help"));
    }

    let (mut is_reading, mut progress) = (false, Progress::default());
    while !session.host.game().is_over() {
        if !is_reading && session.host.game().question().is_none() {
            is_reading = true;
            keyboard.ask();
        }
        match news.recv() {
            Ok(News::Wake) => session.host.poll(),
            Ok(News::Line(Some(line))) if session.obey(&line).is_continue() => is_reading = false,
            _ => break,
        }
        session.show_reports();
        if let Some(solver) = session.host.solver().filter(|_| !is_reading) {
            progress.show(solver.stage(), context);
        }
    }
    session.host.set_paused(true);
    // A table that has been worked out is worth the moment that it takes to write.
    let is_keeping = |host: &Host| host.solver().is_some_and(|s| s.stage() == Stage::Keeping);
    while is_keeping(&session.host) && news.recv().is_ok() {}
    session.leave()
}

impl Session<'_> {
    fn obey(&mut self, line: &str) -> ControlFlow<()> {
        let language = self.context.language;
        let message = match input::parse(line, self.host.game().table().start().rule()) {
            Ok(Order::Quit) => return ControlFlow::Break(()),
            Ok(Order::Nothing) => None,
            Ok(Order::Game(event)) => self.host.handle(event).err().map(|no| no.words(language)),
            Ok(Order::Save(path)) => Some(self.save(path)),
            Ok(Order::Say) => Some(say!(language, "play-nobody-listens")),
            Ok(Order::Help) => Some(say!(language, "play-help")),
            Err(bad) => Some(bad.words(language) + "\n" + &say!(language, "play-help")),
        };
        message.inspect(|message| self.context.tell(message));
        ControlFlow::Continue(())
    }

    fn save(&mut self, path: &Path) -> String {
        let language = self.context.language;
        if path.as_os_str().is_empty() {
            return say!(language, "play-save-where");
        }
        let saved = say!(language, "saved", file = printable(&path.to_string_lossy()));
        match self.host.save_to(path) {
            Ok(losses) if losses.is_empty() => saved,
            Ok(losses) => saved + "\n" + &language.losses(&losses),
            Err(error) => error.words(language),
        }
    }

    fn show_reports(&mut self) {
        let language = self.context.language;
        let mut board_changed = false;
        for report in self.host.reports() {
            let game = self.host.game();
            let name = |color| language.player(game.mode().seats(), color);
            match report {
                Report::Happened(Effect::Played(_) | Effect::Ended(_)) => board_changed = true,
                Report::Happened(Effect::TakenBack) => {
                    self.print(&say!(language, "taken-back"));
                    board_changed = true;
                }
                Report::Happened(Effect::Hinted) => {
                    for line in game.hint() {
                        let (mv, score) = (line.moves[0].to_string(), line.score.words(language));
                        self.print(&say!(language, "hint-is", move = mv, score = score));
                    }
                }
                Report::Happened(Effect::DrawOffered(color)) => {
                    self.print(&say!(language, "draw-offered", name = name(color)));
                    if let Some(other) = game.must_answer() {
                        self.context
                            .tell(&say!(language, "play-answer", name = name(other)));
                    }
                }
                Report::Happened(Effect::DrawDeclined(color)) => {
                    self.print(&say!(language, "draw-declined", name = name(color)));
                }
                Report::Happened(Effect::SkillChanged(_) | Effect::Decided) => {}
                Report::BestTime(_, time) => {
                    self.print(&say!(
                        language,
                        "best-time-is",
                        time = text::stopwatch(time)
                    ));
                }
                Report::Trouble(error) => self.context.tell(&error.words(language)),
            }
        }
        if board_changed {
            self.show_board();
        }
    }

    fn show_board(&self) {
        let (game, language) = (self.host.game(), self.context.language);
        let clock = |color| {
            let left = text::clock(game.time_left(color)?);
            Some(format!(" · {} {left}", language.name("color", color)))
        };
        let clocks: String = Color::all().filter_map(clock).collect();
        self.print(&format!(
            "\n{}{clocks}",
            show::describe(game.table(), game.mode().seats(), language)
        ));
    }

    /// With `--json`, standard output is kept for the one object at the end.
    fn print(&self, text: &str) {
        if self.context.json {
            self.context.tell(text);
        } else {
            let _ = writeln!(io::stdout(), "{text}");
        }
    }

    fn leave(mut self) -> Record {
        let language = self.context.language;
        self.show_reports();
        if !self.host.game().is_over() {
            match self.host.set_aside() {
                Ok(None) => {}
                Ok(Some(path)) => {
                    let file = printable(&path.to_string_lossy());
                    self.context.tell(&say!(language, "play-kept", file = file));
                }
                Err(error) => self.context.tell(&error.words(language)),
            }
        }
        self.host.game().record()
    }
}
