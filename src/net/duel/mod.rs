//! Keeps two tables the same, across delays, crossings, cuts and restarts.
//!
//! All that either player does is an entry in one log, whose order the host decides. The guest
//! proposes one entry at a time, for a stated place; if another has taken the place, both sides know
//! that the proposal is void. Both check every entry against the rules.

mod hearing;

use std::time::Duration;

use super::chat::Chat;
use super::protocol::{Deed, Entry};
use super::series::{Fist, Series};
use super::{Fault, Key, Message, Pact, Role, Saying};
use crate::play::{Act, Effect, Event, Game, Hand, Presence, Refusal, Remote, Request, Showing};
use crate::record::{Name, Seat};
use crate::rules::Move;

/// How long a player may stay away before the game can be claimed.
const GRACE: Duration = Duration::from_secs(60);
/// By how much the time that a side owns to may fall short of what the other has waited. A message
/// each way can be held up until just before the link counts as lost.
const LAG: Duration = Duration::from_secs(16);
/// How often the side to move tells, and writes down, its time.
const CLOCK_BEAT_MS: u32 = 2_000;
const MOST_ENTRIES: usize = 50_000;

pub(crate) struct Duel {
    pact: Pact,
    series: Series,
    log: Vec<Entry>,
    /// The guest's proposal for the next entry.
    pending: Option<Deed>,
    fist: Option<Fist>,
    chat: Chat,
    /// How much of the log the guest is known to have.
    confirmed: usize,
    link: Link,
    outputs: Vec<Output>,
}

#[derive(Clone, Copy)]
enum Link {
    /// For so long.
    Down(Duration),
    /// With how long this move has been waited for over it.
    Up(Duration),
}

/// To be carried out in order: nothing may be sent that a restart would forget.
#[derive(Debug)]
pub(crate) enum Output {
    Keep(Note),
    Send(Message),
    Tell(News),
}

/// A duel is rebuilt from these.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Note {
    Entered(Entry),
    Proposed(Deed),
    Chose(Fist),
    Said(Saying),
    ThinkingMs(u32),
    Confirmed(usize),
    Renamed(String, String),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum News {
    Happened(Effect),
    NewGame,
    /// This side is player 0.
    Tossed(Showing),
    Said(Saying),
    /// What this side did has lost to what the other did at the same moment.
    Crossed,
    Linked,
}

impl Duel {
    /// As it was after these notes, with the link down.
    pub fn new(pact: Pact, notes: impl IntoIterator<Item = Note>) -> Result<Self, Fault> {
        let mut duel = Self {
            series: Series::new(&pact)?,
            pact,
            log: Vec::new(),
            pending: None,
            fist: None,
            chat: Chat::default(),
            confirmed: 0,
            link: Link::Down(Duration::ZERO),
            outputs: Vec::new(),
        };
        for note in notes {
            duel.note(note).map_err(|_| Fault::Diverged)?;
            duel.outputs.clear();
        }
        Ok(duel)
    }

    pub fn pact(&self) -> &Pact {
        &self.pact
    }

    /// This side first.
    pub fn players(&self) -> &[Seat; 2] {
        self.series.players()
    }

    pub fn chat(&self) -> &[Saying] {
        &self.chat.0
    }

    pub fn outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    pub fn game(&self) -> Game {
        let (Series { game, toss, .. }, color) = (&self.series, self.series.color());
        let stalls = |waited| {
            let is_overdue = game
                .allowance()
                .is_some_and(|allowed| waited > allowed + LAG);
            is_overdue && self.series.is_under_way() && !self.series.is_own_turn()
        };
        let presence = match self.link {
            Link::Down(away) => Presence::Absent {
                claimable_in: GRACE.saturating_sub(away),
            },
            Link::Up(waited) if stalls(waited) => Presence::Absent {
                claimable_in: Duration::ZERO,
            },
            Link::Up(_) if self.pending.is_some() || toss.is_some() => Presence::Awaited,
            Link::Up(_) => Presence::There,
        };
        let mut game = game.clone();
        game.set_remote(Remote {
            color: !color,
            presence,
        });
        game
    }

    /// A move of this side's that the host has yet to confirm.
    pub fn pending_move(&self) -> Option<Move> {
        match &self.pending {
            Some(Deed::Move { word, .. }) => self
                .series
                .game
                .table()
                .start()
                .rule()
                .parse_move(word)
                .ok(),
            _ => None,
        }
    }

    pub fn is_tossing(&self) -> bool {
        self.series.toss.is_some()
    }

    pub fn wants_a_hand(&self) -> bool {
        self.is_tossing() && self.fist.is_none()
    }

    /// Whether the game is over, and both sides know it.
    pub fn is_settled(&self) -> bool {
        let is_known = self.pact.role == Role::Guest || self.confirmed == self.log.len();
        self.series.game.is_over() && is_known
    }

    /// A new connection has been made.
    pub fn connect(&mut self) {
        self.disconnect();
        let heard = self.chat.by(!self.pact.role).count();
        self.send(Message::Sync {
            count: self.log.len(),
            heard,
        });
    }

    pub fn disconnect(&mut self) {
        if self.is_linked() {
            self.link = Link::Down(Duration::ZERO);
        }
    }

    pub fn handle(&mut self, event: Event) -> Result<(), Refusal> {
        if let Event::TimePassed(time) = event {
            self.pass(time);
        } else {
            let (_, act) = self
                .game()
                .act_in(&event)?
                .ok_or(Refusal::NotOverTheNetwork)?;
            self.perform(self.series.deed(act))?;
        }
        self.proceed();
        Ok(())
    }

    pub fn choose(&mut self, hand: Hand) {
        if self.wants_a_hand() {
            let _ = self.note(Note::Chose(Fist {
                hand,
                salt: Key::random(),
            }));
            self.proceed();
        }
    }

    /// While the link is down, it waits to be sent.
    pub fn say(&mut self, text: &str) -> Result<(), Refusal> {
        let saying = self
            .chat
            .vet(self.pact.role, text)
            .ok_or(Refusal::SaidTooMuch)?;
        if !saying.text.is_empty() {
            self.note(Note::Said(saying.clone()))?;
            if self.is_linked() {
                self.send(Message::Chat { text: saying.text });
            }
        }
        Ok(())
    }

    pub fn rename(&mut self, old: &Name, new: &Name) {
        let _ = self.note(Note::Renamed(old.to_string(), new.to_string()));
    }

    fn is_linked(&self) -> bool {
        matches!(self.link, Link::Up(_))
    }

    /// The clocks stand still while the link is down.
    fn pass(&mut self, time: Duration) {
        let (Link::Down(passed) | Link::Up(passed)) = &mut self.link;
        *passed += time;
        if self.is_linked() && self.series.is_under_way() && self.pending_move().is_none() {
            let (before, game) = (self.series.thinking_ms(), &mut self.series.game);
            game.set_thinking(game.table().thinking() + time);
            let (is_timed, ms) = (game.allowance().is_some(), self.series.thinking_ms());
            if is_timed && self.series.is_own_turn() && ms / CLOCK_BEAT_MS > before / CLOCK_BEAT_MS
            {
                self.outputs.push(Output::Keep(Note::ThinkingMs(ms)));
                self.send(Message::Clock {
                    count: self.log.len(),
                    ms,
                });
            }
        }
    }

    /// Does what needs no person's word.
    fn proceed(&mut self) {
        while let Some(deed) = self
            .duty()
            .filter(|_| self.is_linked() && self.pending.is_none())
        {
            if self.perform(deed).is_err() {
                break;
            }
        }
    }

    fn duty(&self) -> Option<Deed> {
        let (Series { game, toss, .. }, color) = (&self.series, self.series.color());
        if let Some(toss) = toss {
            let fist @ Fist { hand, salt } = self.fist?;
            return match (toss.seals, toss.hands) {
                ([None, _], _) => Some(Deed::Commit {
                    hash: fist.seal(self.pact.role),
                }),
                ([_, Some(_)], [None, _]) => Some(Deed::Reveal { hand, salt }),
                _ => None,
            };
        }
        if !game.is_over() && self.series.is_own_turn() && game.is_out_of_time() {
            return Some(Deed::Timeout);
        }
        // The computer weighs a draw, and grants all else.
        let offer = game
            .offer()
            .filter(|offer| offer.by != color && offer.request != Request::Draw);
        offer
            .and(game.mode().computer(color))
            .map(|_| self.series.deed(Act::Answer(true)))
    }

    fn perform(&mut self, deed: Deed) -> Result<(), Refusal> {
        let (count, by) = (self.log.len(), self.pact.role);
        if by == Role::Host {
            return self.publish(Entry { by, deed });
        }
        self.series.clone().enter(&Entry {
            by,
            deed: deed.clone(),
        })?;
        self.note(Note::Proposed(deed.clone()))?;
        self.send(Message::Propose { count, deed });
        Ok(())
    }

    fn publish(&mut self, entry: Entry) -> Result<(), Refusal> {
        let count = self.log.len();
        self.note(Note::Entered(entry.clone()))?;
        self.send(Message::Entries {
            count,
            entries: vec![entry],
        });
        Ok(())
    }

    /// The one way in which what a restart must remember is changed.
    fn note(&mut self, note: Note) -> Result<(), Refusal> {
        let mut news = Vec::new();
        match note.clone() {
            Note::Entered(entry) => news = self.enter(entry)?,
            Note::Proposed(deed) => self.pending = Some(deed),
            Note::Chose(fist) => self.fist = Some(fist),
            Note::Said(saying) => {
                self.chat.0.push(saying.clone());
                news.push(News::Said(saying));
            }
            Note::ThinkingMs(ms) => self
                .series
                .game
                .set_thinking(Duration::from_millis(ms.into())),
            Note::Confirmed(count) => self.confirmed = count,
            Note::Renamed(old, new) => {
                if let Some((old, new)) = Name::new(&old).zip(Name::new(&new)) {
                    self.series.rename(&old, &new);
                }
            }
        }
        self.outputs.push(Output::Keep(note));
        self.outputs.extend(news.into_iter().map(Output::Tell));
        Ok(())
    }

    fn enter(&mut self, entry: Entry) -> Result<Vec<News>, Refusal> {
        if self.log.len() == MOST_ENTRIES {
            return Err(Refusal::AskedTooOften);
        }
        let mut series = self.series.clone();
        let news = series.enter(&entry)?;
        (self.series, self.pending) = (series, None);
        self.log.push(entry);
        for news in &news {
            match (news, &mut self.link) {
                (News::Tossed(_), _) => self.fist = None,
                (
                    News::NewGame
                    | News::Happened(Effect::Played(_) | Effect::Chose(..) | Effect::TakenBack),
                    Link::Up(waited),
                ) => {
                    *waited = Duration::ZERO;
                }
                _ => {}
            }
        }
        Ok(news)
    }

    fn send(&mut self, message: Message) {
        self.outputs.push(Output::Send(message));
    }
}
