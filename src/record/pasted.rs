//! Text from the clipboard.

use super::{ReadError, Record};
use crate::rules::{Position, Setup};

impl Record {
    /// The first game in the text, and how many there are. Bare moves tell no rule, and get that of
    /// the game which starts from `shown`, since they most likely come from one like it.
    pub(crate) fn read_pasted(text: &str, shown: &Position) -> Result<(Self, usize), ReadError> {
        let mut games = Self::read_all(text.as_bytes(), &|_| ())?;
        let (count, mut record) = (games.len(), games.swap_remove(0));
        let (rule, size) = (shown.rule(), shown.size());
        let is_bare = record.warning.is_none() && size.is_some() && rule.parse_moves(text).is_ok();
        if is_bare
            && let Ok(start) = Position::try_from(&Setup {
                size,
                ..Setup::start(rule)
            })
        {
            record = record.replayed_from(start).unwrap_or(record);
        }
        Ok((record, count))
    }
}
