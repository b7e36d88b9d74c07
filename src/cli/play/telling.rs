//! What the terminal prints as a game goes on.

use std::io::{self, Write};

use super::terminal::Terminal;
use crate::cli::show;
use crate::net::{Fault, News};
use crate::play::Effect;
use crate::record::printable;
use crate::rules::gomoku::opening::Choice;
use crate::rules::{Coded, Color};
use crate::session::Report;
use crate::text::{self, Worded, say};

impl Terminal<'_> {
    pub fn show_reports(&mut self) {
        self.flush();
        let language = self.context.language;
        if let Some((name, error)) = self.engine.forfeit.take() {
            self.context.tell(&language.blunder(&name, &error));
        }
        let mut board_changed = false;
        for report in self.session.take_reports() {
            board_changed |= matches!(
                report,
                Report::Happened(
                    Effect::Played(_) | Effect::Chose(..) | Effect::Ended(_) | Effect::TakenBack
                ) | Report::Network(News::NewGame)
            );
            match report {
                Report::Happened(effect) => self.show_effect(&effect),
                Report::Network(news) => self.show_news(news),
                Report::BestTime(_, time) => self.print(&say!(
                    language,
                    "best-time-is",
                    time = text::stopwatch(time)
                )),
                Report::FileError(error)
                | Report::NotSetAside(_, error)
                | Report::Closed(Err(error)) => self.context.tell(&error.words(language)),
                Report::WriterPanicked(error) => self.context.tell(&error.words(language)),
                Report::SetAside(path) => {
                    let file = printable(&path.to_string_lossy());
                    self.context.tell(&say!(language, "play-kept", file = file));
                }
                Report::NewGame
                | Report::HistoryChanged
                | Report::Closed(Ok(()))
                | Report::JoinRequested => {}
                Report::Disconnected(_) if self.game.is_over() => {}
                Report::Disconnected(fault) => {
                    self.context.tell(&fault.words(language));
                    if !matches!(fault, Fault::Left | Fault::Refused(_)) {
                        self.context.tell(&say!(language, "play-reconnecting"));
                    }
                }
            }
        }
        if board_changed && !self.session.duel().is_some_and(|duel| duel.is_tossing()) {
            self.show_board();
        }
    }

    fn show_effect(&self, effect: &Effect) {
        let (game, language) = (self.game.as_ref(), self.context.language);
        if let Some(words) = language.offer(effect, &game.seats()) {
            self.print(&words);
        }
        match (effect, game.must_answer()) {
            (&Effect::Chose(color, choice), _) => self.print(&language.chosen(color, choice, game)),
            (Effect::TakenBack, _) => self.print(&say!(language, "taken-back")),
            (Effect::Hinted, _) => {
                for line in game.hint() {
                    let (mv, score) = (line.moves[0].to_string(), line.score.words(language));
                    self.print(&say!(language, "hint-is", move = mv, score = score));
                }
            }
            (Effect::Offered(_), Some(asked)) => {
                let name = language.player(&game.seats(), asked);
                self.context
                    .tell(&say!(language, "play-answer", name = name));
            }
            _ => {}
        }
    }

    fn show_news(&self, news: News) {
        let (Some(duel), language) = (self.session.duel(), self.context.language) else {
            return;
        };
        let name = |player: usize| {
            duel.players()[player]
                .name()
                .map_or_else(|| say!(language, "computer"), ToString::to_string)
        };
        match news {
            News::Said(saying) if saying.by != duel.pact().role => {
                self.print(&format!("{}: {}", name(1), saying.text))
            }
            News::Tossed(showing) => {
                let [own, other] = showing.hands.map(|hand| language.name("hand", hand));
                self.print(&format!("{}: {own} · {}: {other}", name(0), name(1)));
            }
            News::Crossed => self.context.tell(&say!(language, "crossed")),
            News::Linked => self.context.tell(&say!(language, "linked", name = name(1))),
            News::Said(_) | News::NewGame | News::Happened(_) => {}
        }
    }

    pub fn show_board(&self) {
        let (game, language) = (self.game.as_ref(), self.context.language);
        let clock = |color| {
            let left = text::clock(game.time_left(color)?);
            Some(format!(" · {} {left}", language.name("color", color)))
        };
        let clocks: String = Color::all().filter_map(clock).collect();
        self.print(&format!(
            "\n{}{clocks}",
            show::describe(game.table(), &game.seats(), language)
        ));
        if let Some((opening, instruction)) = game.opening().zip(language.instruction(game)) {
            let is_listed = |choice: &Choice| {
                choice
                    .stone()
                    .is_none_or(|mv| opening.offers().contains(&mv))
            };
            let told = |choice: Choice| match (choice.to_string(), language.option(opening, choice))
            {
                (word, meaning) if word == meaning => format!(" [{word}]"),
                (word, meaning) => format!(" [{word}: {meaning}]"),
            };
            self.print(
                &(instruction
                    + &String::from_iter(
                        opening.options().into_iter().filter(is_listed).map(told),
                    )),
            );
        }
    }

    /// With `--json`, standard output is kept for the one object at the end.
    fn print(&self, text: &str) {
        if self.context.json {
            self.context.tell(text);
        } else {
            let _ = writeln!(io::stdout(), "{text}");
        }
    }
}
