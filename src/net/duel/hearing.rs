//! What the other side says, of which nothing is trusted.

use std::time::Duration;

use super::{Duel, LAG, Link, News, Note, Output};
use crate::net::protocol::{Deed, Entry};
use crate::net::{Fault, Message, Role};

/// So many entries fit into one line.
const BATCH: usize = 250;

impl Duel {
    /// After a fault the connection must be dropped. The game is unharmed, and can go on over another.
    pub fn hear(&mut self, message: Message) -> Result<(), Fault> {
        let is_host = self.pact.role == Role::Host;
        match message {
            Message::Sync { count, heard } if !self.is_linked() => self.catch_up(count, heard)?,
            _ if !self.is_linked() => return Err(Fault::Garbage),
            Message::Propose { count, deed } if is_host => self.weigh(count, deed)?,
            Message::Entries { count, entries } if !is_host => self.follow(count, entries)?,
            Message::Seen { count } if is_host => self.confirm(count)?,
            Message::Clock { count, ms } => self.set_clock(count, ms)?,
            Message::Chat { text } => {
                let saying = self.chat.vet(!self.pact.role, &text).ok_or(Fault::Flood)?;
                self.note(Note::Said(saying)).map_err(|_| Fault::Flood)?;
            }
            _ => return Err(Fault::Garbage),
        }
        self.proceed();
        Ok(())
    }

    /// Sends what the other side has missed.
    fn catch_up(&mut self, count: usize, heard: usize) -> Result<(), Fault> {
        let mut missed = Vec::new();
        if self.pact.role == Role::Host {
            self.confirm(count)?;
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

    fn confirm(&mut self, count: usize) -> Result<(), Fault> {
        if count > self.log.len() {
            return Err(Fault::Diverged);
        } else if count > self.confirmed {
            let _ = self.note(Note::Confirmed(count));
        }
        Ok(())
    }

    fn weigh(&mut self, count: usize, deed: Deed) -> Result<(), Fault> {
        // Its place is taken, as the guest is about to see.
        if count < self.log.len() {
            return Ok(());
        } else if count > self.log.len() {
            return Err(Fault::Diverged);
        }
        self.check_the_time_of(&deed)?;
        self.publish(Entry {
            by: Role::Guest,
            deed,
        })
        .map_err(|_| Fault::Foul)
    }

    fn follow(&mut self, count: usize, entries: Vec<Entry>) -> Result<(), Fault> {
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
                    self.check_the_time_of(&entry.deed)?;
                    crossed = crossed.or(self.pending.clone());
                }
            }
            self.note(Note::Entered(entry)).map_err(|_| Fault::Foul)?;
        }
        if self.series.game.is_over() {
            self.send(Message::Seen {
                count: self.log.len(),
            });
        }
        crossed.into_iter().for_each(|deed| self.recover(deed));
        Ok(())
    }

    /// Proposes again what still means the same, and otherwise tells the player.
    fn recover(&mut self, crossed: Deed) {
        let offer = self.series.game.offer();
        let still_holds = match crossed {
            // These are duties, which come up again by themselves.
            Deed::Commit { .. } | Deed::Reveal { .. } | Deed::Timeout => return,
            Deed::Resign => true,
            Deed::Ask { request } => offer.is_some_and(|offer| offer.is_met_by(request)),
            Deed::Move { .. } | Deed::Choose { .. } | Deed::Answer { .. } | Deed::Withdraw => false,
        };
        if !still_holds || self.perform(crossed).is_err() {
            self.outputs.push(Output::Tell(News::Crossed));
        }
    }

    fn set_clock(&mut self, count: usize, ms: u32) -> Result<(), Fault> {
        if count == self.log.len() && self.series.is_under_way() && !self.series.is_own_turn() {
            self.check_the_time(ms)?;
            self.series
                .game
                .set_thinking(Duration::from_millis(ms.into()));
        }
        Ok(())
    }

    fn check_the_time_of(&self, deed: &Deed) -> Result<(), Fault> {
        match *deed {
            Deed::Move { ms, .. } => self.check_the_time(ms),
            _ => Ok(()),
        }
    }

    /// Each side times its own moves, so that a slow link costs nobody anything.
    fn check_the_time(&self, ms: u32) -> Result<(), Fault> {
        let (owned, is_timed) = (
            Duration::from_millis(ms.into()),
            self.series.game.allowance().is_some(),
        );
        match self.link {
            Link::Up(waited) if is_timed && waited > owned + LAG => Err(Fault::Foul),
            _ => Ok(()),
        }
    }
}
