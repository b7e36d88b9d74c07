//! Prints the board and the events of a game in the terminal.

use std::io::{self, Write};

use super::terminal::TerminalGame;
use crate::cli::show;
use crate::net::{NetError, NetEvent, NetGame};
use crate::play::Effect::{self, Chose, Ended, Played, TakenBack};
use crate::record::printable;
use crate::rules::{Coded, Color};
use crate::session::SessionEvent;
use crate::text::{self, Localize, say};

impl TerminalGame<'_> {
    pub fn print_pending_events(&mut self) {
        self.drain_messages_and_writes();
        let (context, language) = (self.context, self.context.language);
        if let Some((name, error)) = self.engine.forfeit.take() {
            context.eprint(&language.engine_error(&name, &error));
        }
        let mut board_changed = false;
        for event in self.session.take_events() {
            match event {
                SessionEvent::Game(effect) => {
                    board_changed |= matches!(effect, Played(_) | Chose(..) | Ended(_) | TakenBack);
                    self.print_effect(&effect);
                }
                SessionEvent::Network(NetEvent::NewGame) => board_changed = true,
                SessionEvent::Network(event) => self.print_net_event(event),
                SessionEvent::BestTime(_, time) => {
                    let time = text::format_stopwatch(time);
                    self.print(say!(language, "best-time-is", time = time));
                }
                SessionEvent::FileError(error)
                | SessionEvent::CannotKeep(_, error)
                | SessionEvent::Closed(Err(error)) => context.eprint(&error),
                SessionEvent::WriterPanicked(error) => context.eprint(&error),
                SessionEvent::KeptUnfinished(path) => {
                    let file = printable(&path.to_string_lossy());
                    context.eprint(&say!(language, "play-kept", file = file));
                }
                SessionEvent::NewGame
                | SessionEvent::HistoryChanged
                | SessionEvent::Closed(Ok(()))
                | SessionEvent::JoinRequested => {}
                SessionEvent::Disconnected(_) if self.game.is_over() => {}
                SessionEvent::Disconnected(error) => {
                    context.eprint(&error);
                    if !matches!(error, NetError::PeerLeft | NetError::Refused(_)) {
                        context.eprint(&say!(language, "play-reconnecting"));
                    }
                }
            }
        }
        if board_changed && !self.session.net_game().is_some_and(NetGame::is_tossing) {
            self.print_board();
        }
    }

    fn print_effect(&self, effect: &Effect) {
        let (game, context, language) = (self.game.as_ref(), self.context, self.context.language);
        if let Some(offer) = language.describe_offer_effect(effect, &game.seats()) {
            self.print(offer);
        }
        match (effect, game.local_side_to_answer()) {
            (&Chose(color, choice), _) => {
                self.print(language.describe_opening_choice(color, choice, game))
            }
            (TakenBack, _) => self.print(say!(language, "taken-back")),
            (Effect::Hinted, _) => {
                for line in game.hint_lines() {
                    let (mv, score) = (line.moves[0].to_string(), line.score.localize(language));
                    self.print(say!(language, "hint-is", move = mv, score = score));
                }
            }
            (Effect::Offered(_), Some(asked)) => {
                let name = language.player_name(&game.seats(), asked);
                context.eprint(&say!(language, "play-answer", name = name));
            }
            _ => {}
        }
    }

    fn print_net_event(&self, event: NetEvent) {
        let (context, language) = (self.context, self.context.language);
        let Some(net_game) = self.session.net_game() else {
            return;
        };
        let name = |player: usize| match net_game.players()[player].name() {
            Some(name) => name.to_string(),
            None => say!(language, "computer"),
        };
        match event {
            NetEvent::Chat(chat) if chat.by != net_game.agreement().role => {
                self.print(format!("{}: {}", name(1), chat.text))
            }
            NetEvent::Tossed(toss) => {
                let [own, other] = toss.hands.map(|hand| language.name("hand", hand));
                self.print(format!("{}: {own} · {}: {other}", name(0), name(1)));
            }
            NetEvent::ActionDropped => context.eprint(&say!(language, "crossed")),
            NetEvent::Connected => context.eprint(&say!(language, "linked", name = name(1))),
            NetEvent::Chat(_) | NetEvent::NewGame | NetEvent::Game(_) => {}
        }
    }

    pub fn print_board(&self) {
        let (game, language) = (self.game.as_ref(), self.context.language);
        let clock = |color| {
            let left = text::format_clock(game.time_left(color)?);
            Some(format!(" · {} {left}", language.name("color", color)))
        };
        let clocks: String = Color::all().filter_map(clock).collect();
        let board = show::diagram_with_status(game.table(), &game.seats(), language);
        self.print(format!("\n{board}{clocks}"));
        if let Some((opening, mut prompt)) = game
            .opening_in_progress()
            .zip(language.opening_prompt(game))
        {
            let is_offered = |mv| opening.offers().contains(&mv);
            let choices = opening.legal_choices().into_iter();
            for choice in choices.filter(|choice| choice.stone().is_none_or(is_offered)) {
                prompt += &match (
                    choice.to_string(),
                    language.opening_choice_label(opening, choice),
                ) {
                    (word, meaning) if word == meaning => format!(" [{word}]"),
                    (word, meaning) => format!(" [{word}: {meaning}]"),
                };
            }
            self.print(prompt);
        }
    }

    /// With `--json` this goes to standard error, since standard output is for the JSON alone.
    fn print(&self, text: String) {
        if self.context.json {
            self.context.eprint(&text);
        } else {
            let _ = writeln!(io::stdout(), "{text}");
        }
    }
}
