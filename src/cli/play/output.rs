//! What the terminal prints as a game goes on.

use std::io::{self, Write};

use super::terminal::TerminalGame;
use crate::cli::show;
use crate::net::{NetError, NetEvent};
use crate::play::Effect;
use crate::record::printable;
use crate::rules::gomoku::opening::OpeningChoice;
use crate::rules::{Coded, Color};
use crate::session::SessionEvent;
use crate::text::{self, Localize, say};

impl TerminalGame<'_> {
    pub fn show_reports(&mut self) {
        self.flush();
        let language = self.context.language;
        if let Some((name, error)) = self.engine.forfeit.take() {
            self.context.eprint(&language.engine_error(&name, &error));
        }
        let mut board_changed = false;
        for report in self.session.take_events() {
            board_changed |= matches!(
                report,
                SessionEvent::Game(
                    Effect::Played(_) | Effect::Chose(..) | Effect::Ended(_) | Effect::TakenBack
                ) | SessionEvent::Network(NetEvent::NewGame)
            );
            match report {
                SessionEvent::Game(effect) => self.show_effect(&effect),
                SessionEvent::Network(news) => self.show_news(news),
                SessionEvent::BestTime(_, time) => self.print(&say!(
                    language,
                    "best-time-is",
                    time = text::format_stopwatch(time)
                )),
                SessionEvent::FileError(error)
                | SessionEvent::CannotKeep(_, error)
                | SessionEvent::Closed(Err(error)) => {
                    self.context.eprint(&error.localize(language))
                }
                SessionEvent::WriterPanicked(error) => {
                    self.context.eprint(&error.localize(language))
                }
                SessionEvent::KeptUnfinished(path) => {
                    let file = printable(&path.to_string_lossy());
                    self.context
                        .eprint(&say!(language, "play-kept", file = file));
                }
                SessionEvent::NewGame
                | SessionEvent::HistoryChanged
                | SessionEvent::Closed(Ok(()))
                | SessionEvent::JoinRequested => {}
                SessionEvent::Disconnected(_) if self.game.is_over() => {}
                SessionEvent::Disconnected(fault) => {
                    self.context.eprint(&fault.localize(language));
                    if !matches!(fault, NetError::PeerLeft | NetError::Refused(_)) {
                        self.context.eprint(&say!(language, "play-reconnecting"));
                    }
                }
            }
        }
        if board_changed
            && !self
                .session
                .net_game()
                .is_some_and(|duel| duel.is_tossing())
        {
            self.show_board();
        }
    }

    fn show_effect(&self, effect: &Effect) {
        let (game, language) = (self.game.as_ref(), self.context.language);
        if let Some(words) = language.describe_offer(effect, &game.seats()) {
            self.print(&words);
        }
        match (effect, game.side_to_answer()) {
            (&Effect::Chose(color, choice), _) => {
                self.print(&language.describe_choice(color, choice, game))
            }
            (Effect::TakenBack, _) => self.print(&say!(language, "taken-back")),
            (Effect::Hinted, _) => {
                for line in game.hint() {
                    let (mv, score) = (line.moves[0].to_string(), line.score.localize(language));
                    self.print(&say!(language, "hint-is", move = mv, score = score));
                }
            }
            (Effect::Offered(_), Some(asked)) => {
                let name = language.player_name(&game.seats(), asked);
                self.context
                    .eprint(&say!(language, "play-answer", name = name));
            }
            _ => {}
        }
    }

    fn show_news(&self, news: NetEvent) {
        let (Some(duel), language) = (self.session.net_game(), self.context.language) else {
            return;
        };
        let name = |player: usize| {
            duel.players()[player]
                .name()
                .map_or_else(|| say!(language, "computer"), ToString::to_string)
        };
        match news {
            NetEvent::Chat(saying) if saying.by != duel.agreement().role => {
                self.print(&format!("{}: {}", name(1), saying.text))
            }
            NetEvent::Tossed(showing) => {
                let [own, other] = showing.hands.map(|hand| language.name("hand", hand));
                self.print(&format!("{}: {own} · {}: {other}", name(0), name(1)));
            }
            NetEvent::ActionDropped => self.context.eprint(&say!(language, "crossed")),
            NetEvent::Connected => self
                .context
                .eprint(&say!(language, "linked", name = name(1))),
            NetEvent::Chat(_) | NetEvent::NewGame | NetEvent::Game(_) => {}
        }
    }

    pub fn show_board(&self) {
        let (game, language) = (self.game.as_ref(), self.context.language);
        let clock = |color| {
            let left = text::format_clock(game.time_left(color)?);
            Some(format!(" · {} {left}", language.name("color", color)))
        };
        let clocks: String = Color::all().filter_map(clock).collect();
        self.print(&format!(
            "\n{}{clocks}",
            show::describe(game.table(), &game.seats(), language)
        ));
        if let Some((opening, instruction)) = game.opening().zip(language.opening_prompt(game)) {
            let is_listed = |choice: &OpeningChoice| {
                choice
                    .stone()
                    .is_none_or(|mv| opening.offers().contains(&mv))
            };
            let told = |choice: OpeningChoice| match (
                choice.to_string(),
                language.opening_option(opening, choice),
            ) {
                (word, meaning) if word == meaning => format!(" [{word}]"),
                (word, meaning) => format!(" [{word}: {meaning}]"),
            };
            self.print(
                &(instruction
                    + &String::from_iter(
                        opening
                            .legal_choices()
                            .into_iter()
                            .filter(is_listed)
                            .map(told),
                    )),
            );
        }
    }

    /// With `--json`, standard output is kept for the one object at the end.
    fn print(&self, text: &str) {
        if self.context.json {
            self.context.eprint(text);
        } else {
            let _ = writeln!(io::stdout(), "{text}");
        }
    }
}
