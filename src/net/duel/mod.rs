//! Keeps two tables the same, across delays, crossings, cuts and restarts.
//!
//! All that either player does is an entry in one log, whose order the host decides. The guest
//! proposes one entry at a time, for a stated place; if another has taken the place, both sides know
//! that the proposal is void. Both check every entry against the rules.

mod hearing;

use std::time::Duration;

use super::chat::Chat;
use super::protocol::{Deed, Entry};
use super::series::{Fist, Series, deed, is_own_turn, own_color, thinking_ms};
use super::{Fault, Key, Message, Pact, Role, Saying};
use crate::play::{
    Act, Effect, Game, GameMut, GameRef, Hand, Presence, Refusal, Remote, Request, Showing,
};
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
    /// As it was after these notes, with the link down. The game is the caller's to keep, and to
    /// lend to each call.
    pub fn new(pact: Pact, notes: Vec<Note>) -> Result<(Self, Game), Fault> {
        let (series, mut game) = Series::new(&pact)?;
        let mut duel = Self {
            series,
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
            duel.note(&mut game.as_mut(), note)
                .map_err(|_| Fault::Diverged)?;
            duel.outputs.clear();
        }
        duel.update_presence(&mut game.as_mut());
        Ok((duel, game))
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

    /// Tells the game whether the other player can be reached. Call it after every change.
    pub fn update_presence(&self, game: &mut GameMut) {
        let is_stalling = |waited| {
            let is_overdue = game
                .allowance()
                .is_some_and(|allowed| waited > allowed + LAG);
            is_overdue && self.series.is_under_way(game.as_ref()) && !is_own_turn(game.as_ref())
        };
        let presence = match self.link {
            Link::Down(away) => Presence::Absent {
                claimable_in: GRACE.saturating_sub(away),
            },
            Link::Up(waited) if is_stalling(waited) => Presence::Absent {
                claimable_in: Duration::ZERO,
            },
            Link::Up(_) if self.pending.is_some() || self.is_tossing() => Presence::Awaited,
            Link::Up(_) => Presence::There,
        };
        let color = !own_color(game.as_ref());
        game.set_remote(Remote { color, presence });
    }

    /// A move of this side's that the host has yet to confirm.
    pub fn pending_move(&self, game: GameRef) -> Option<Move> {
        match &self.pending {
            Some(Deed::Move { word, .. }) => game.board.start().rule().parse_move(word).ok(),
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
    pub fn is_settled(&self, game: GameRef) -> bool {
        let is_known = self.pact.role == Role::Guest || self.confirmed == self.log.len();
        game.is_over() && is_known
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

    /// Puts one of this side's acts into the log, or proposes it to the host.
    pub fn submit(&mut self, game: &mut GameMut, act: Act) -> Result<(), Refusal> {
        self.perform(game, deed(game.as_ref(), act))?;
        self.proceed(game);
        Ok(())
    }

    pub fn choose(&mut self, game: &mut GameMut, hand: Hand) {
        if self.wants_a_hand() {
            let _ = self.note(
                game,
                Note::Chose(Fist {
                    hand,
                    salt: Key::random(),
                }),
            );
            self.proceed(game);
        }
    }

    /// While the link is down, it waits to be sent.
    pub fn say(&mut self, game: &mut GameMut, text: &str) -> Result<(), Refusal> {
        let saying = self
            .chat
            .vet(self.pact.role, text)
            .ok_or(Refusal::SaidTooMuch)?;
        if !saying.text.is_empty() {
            self.note(game, Note::Said(saying.clone()))?;
            if self.is_linked() {
                self.send(Message::Chat { text: saying.text });
            }
        }
        Ok(())
    }

    pub fn rename(&mut self, game: &mut GameMut, old: &Name, new: &Name) {
        let _ = self.note(game, Note::Renamed(old.to_string(), new.to_string()));
    }

    fn is_linked(&self) -> bool {
        matches!(self.link, Link::Up(_))
    }

    /// The clocks stand still while the link is down.
    pub fn advance_clock(&mut self, game: &mut GameMut, time: Duration) {
        let (Link::Down(passed) | Link::Up(passed)) = &mut self.link;
        *passed += time;
        let is_running = self.is_linked() && self.series.is_under_way(game.as_ref());
        if is_running && self.pending_move(game.as_ref()).is_none() {
            let before = thinking_ms(game.as_ref());
            game.set_thinking(game.board.thinking() + time);
            let (count, ms) = (self.log.len(), thinking_ms(game.as_ref()));
            let is_due = ms / CLOCK_BEAT_MS > before / CLOCK_BEAT_MS;
            if is_due && game.allowance().is_some() && is_own_turn(game.as_ref()) {
                self.outputs.push(Output::Keep(Note::ThinkingMs(ms)));
                self.send(Message::Clock { count, ms });
            }
        }
        self.proceed(game);
    }

    /// Does what needs no person's word.
    fn proceed(&mut self, game: &mut GameMut) {
        while let Some(deed) = self
            .duty(game.as_ref())
            .filter(|_| self.is_linked() && self.pending.is_none())
        {
            if self.perform(game, deed).is_err() {
                break;
            }
        }
    }

    fn duty(&self, game: GameRef) -> Option<Deed> {
        let color = own_color(game);
        if let Some(toss) = &self.series.toss {
            let fist @ Fist { hand, salt } = self.fist?;
            return match (toss.seals, toss.hands) {
                ([None, _], _) => Some(Deed::Commit {
                    hash: fist.seal(self.pact.role),
                }),
                ([_, Some(_)], [None, _]) => Some(Deed::Reveal { hand, salt }),
                _ => None,
            };
        }
        if !game.is_over() && is_own_turn(game) && game.is_out_of_time() {
            return Some(Deed::Timeout);
        }
        // The computer weighs a draw, and grants all else.
        let offer = game
            .offer()
            .filter(|offer| offer.by != color && offer.request != Request::Draw);
        offer
            .and(game.seats()[color].skill())
            .map(|_| Deed::Answer { yes: true })
    }

    fn perform(&mut self, game: &mut GameMut, deed: Deed) -> Result<(), Refusal> {
        let (count, by) = (self.log.len(), self.pact.role);
        if by == Role::Host {
            return self.publish(game, Entry { by, deed });
        }
        let entry = Entry {
            by,
            deed: deed.clone(),
        };
        self.series
            .clone()
            .enter(&mut game.cloned().as_mut(), &entry)?;
        self.note(game, Note::Proposed(deed.clone()))?;
        self.send(Message::Propose { count, deed });
        Ok(())
    }

    fn publish(&mut self, game: &mut GameMut, entry: Entry) -> Result<(), Refusal> {
        let count = self.log.len();
        self.note(game, Note::Entered(entry.clone()))?;
        self.send(Message::Entries {
            count,
            entries: vec![entry],
        });
        Ok(())
    }

    /// The one way in which what a restart must remember is changed.
    fn note(&mut self, game: &mut GameMut, note: Note) -> Result<(), Refusal> {
        let mut news = Vec::new();
        match note.clone() {
            Note::Entered(entry) => news = self.enter(game, entry)?,
            Note::Proposed(deed) => self.pending = Some(deed),
            Note::Chose(fist) => self.fist = Some(fist),
            Note::Said(saying) => {
                self.chat.0.push(saying.clone());
                news.push(News::Said(saying));
            }
            Note::ThinkingMs(ms) => game.set_thinking(Duration::from_millis(ms.into())),
            Note::Confirmed(count) => self.confirmed = count,
            Note::Renamed(old, new) => {
                if let Some((old, new)) = Name::new(&old).zip(Name::new(&new)) {
                    self.series.rename(&old, &new);
                    game.rename(&old, &new);
                }
            }
        }
        self.outputs.push(Output::Keep(note));
        self.outputs.extend(news.into_iter().map(Output::Tell));
        Ok(())
    }

    fn enter(&mut self, game: &mut GameMut, entry: Entry) -> Result<Vec<News>, Refusal> {
        if self.log.len() == MOST_ENTRIES {
            return Err(Refusal::AskedTooOften);
        }
        let (mut series, mut changed) = (self.series.clone(), game.cloned());
        let news = series.enter(&mut changed.as_mut(), &entry)?;
        game.replace(changed);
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
