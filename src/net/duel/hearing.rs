//! What the other side says, of which nothing is trusted.

use std::time::Duration;

use super::{Duel, LAG, Link, News, Note, Output};
use crate::net::protocol::{Deed, Entry};
use crate::net::series::is_own_turn;
use crate::net::{Fault, Message, Role};
use crate::play::{GameMut, GameRef};

/// So many entries fit into one line.
const BATCH: usize = 250;

impl Duel {
    /// After a fault the connection must be dropped. The game is unharmed, and can go on over another.
    pub fn hear(&mut self, game: &mut GameMut, message: Message) -> Result<(), Fault> {
        let is_host = self.pact.role == Role::Host;
        match message {
            Message::Sync { count, heard } if !self.is_linked() => {
                self.catch_up(game, count, heard)?
            }
            _ if !self.is_linked() => return Err(Fault::Garbage),
            Message::Propose { count, deed } if is_host => self.weigh(game, count, deed)?,
            Message::Entries { count, entries } if !is_host => self.follow(game, count, entries)?,
            Message::Seen { count } if is_host => self.confirm(game, count)?,
            Message::Clock { count, ms } => self.set_clock(game, count, ms)?,
            Message::Chat { text } => {
                let saying = self.chat.vet(!self.pact.role, &text).ok_or(Fault::Flood)?;
                self.note(game, Note::Said(saying))
                    .map_err(|_| Fault::Flood)?;
            }
            _ => return Err(Fault::Garbage),
        }
        self.proceed(game);
        Ok(())
    }

    /// Sends what the other side has missed.
    fn catch_up(&mut self, game: &mut GameMut, count: usize, heard: usize) -> Result<(), Fault> {
        let mut missed = Vec::new();
        if self.pact.role == Role::Host {
            self.confirm(game, count)?;
            let batches = self.log[count..]
                .chunks(BATCH)
                .zip((count..).step_by(BATCH));
            missed.extend(batches.map(|(entries, count)| Message::Entries {
                count,
                entries: entries.into(),
            }));
        } else if count < self.log.len() {
            return Err(Fault::Diverged);
        }
        let count = self.log.len();
        missed.extend(
            self.pending
                .clone()
                .map(|deed| Message::Propose { count, deed }),
        );
        let unheard = self.chat.by(self.pact.role).skip(heard);
        missed.extend(unheard.map(|saying| Message::Chat {
            text: saying.text.clone(),
        }));
        self.outputs.extend(missed.into_iter().map(Output::Send));
        self.outputs.push(Output::Tell(News::Linked));
        self.link = Link::Up(Duration::ZERO);
        Ok(())
    }

    fn confirm(&mut self, game: &mut GameMut, count: usize) -> Result<(), Fault> {
        if count > self.log.len() {
            return Err(Fault::Diverged);
        } else if count > self.confirmed {
            let _ = self.note(game, Note::Confirmed(count));
        }
        Ok(())
    }

    fn weigh(&mut self, game: &mut GameMut, count: usize, deed: Deed) -> Result<(), Fault> {
        // Its place is taken, as the guest is about to see.
        if count < self.log.len() {
            return Ok(());
        } else if count > self.log.len() {
            return Err(Fault::Diverged);
        }
        self.check_the_time_of(game.as_ref(), &deed)?;
        self.publish(
            game,
            Entry {
                by: Role::Guest,
                deed,
            },
        )
        .map_err(|_| Fault::Foul)
    }

    fn follow(
        &mut self,
        game: &mut GameMut,
        count: usize,
        entries: Vec<Entry>,
    ) -> Result<(), Fault> {
        if count != self.log.len() {
            return Err(Fault::Diverged);
        }
        let mut crossed = None;
        for entry in entries {
            match entry.by {
                Role::Guest if self.pending.as_ref() != Some(&entry.deed) => {
                    return Err(Fault::Foul);
                }
                Role::Guest => {}
                Role::Host => {
                    self.check_the_time_of(game.as_ref(), &entry.deed)?;
                    crossed = crossed.or(self.pending.clone());
                }
            }
            self.note(game, Note::Entered(entry))
                .map_err(|_| Fault::Foul)?;
        }
        if game.is_over() {
            self.send(Message::Seen {
                count: self.log.len(),
            });
        }
        if let Some(deed) = crossed {
            self.recover(game, deed);
        }
        Ok(())
    }

    /// Proposes again what still means the same, and otherwise tells the player.
    fn recover(&mut self, game: &mut GameMut, crossed: Deed) {
        let offer = game.offer();
        let still_holds = match crossed {
            // These are duties, which come up again by themselves.
            Deed::Commit { .. } | Deed::Reveal { .. } | Deed::Timeout => return,
            Deed::Resign => true,
            Deed::Ask { request } => offer.is_some_and(|offer| offer.is_met_by(request)),
            Deed::Move { .. } | Deed::Choose { .. } | Deed::Answer { .. } | Deed::Withdraw => false,
        };
        if !still_holds || self.perform(game, crossed).is_err() {
            self.outputs.push(Output::Tell(News::Crossed));
        }
    }

    fn set_clock(&mut self, game: &mut GameMut, count: usize, ms: u32) -> Result<(), Fault> {
        if count == self.log.len()
            && self.series.is_under_way(game.as_ref())
            && !is_own_turn(game.as_ref())
        {
            self.check_the_time(game.as_ref(), ms)?;
            game.set_thinking(Duration::from_millis(ms.into()));
        }
        Ok(())
    }

    fn check_the_time_of(&self, game: GameRef, deed: &Deed) -> Result<(), Fault> {
        match *deed {
            Deed::Move { ms, .. } => self.check_the_time(game, ms),
            _ => Ok(()),
        }
    }

    /// Each side times its own moves, so that a slow link costs nobody anything.
    fn check_the_time(&self, game: GameRef, ms: u32) -> Result<(), Fault> {
        let (owned, is_timed) = (Duration::from_millis(ms.into()), game.allowance().is_some());
        match self.link {
            Link::Up(waited) if is_timed && waited > owned + LAG => Err(Fault::Foul),
            _ => Ok(()),
        }
    }
}
