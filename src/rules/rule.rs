//! Which game is played, and how its moves are written.

use super::{BadNotation, Coded, Move, MoveKind, Spot, coded_enum, gomoku, watermelon};

coded_enum! {
    /// A game, under one set of rules.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum Rule {
        /// Gomoku in which five or more in a row win.
        Freestyle = "freestyle",
        /// Gomoku in which exactly five win.
        Standard = "standard",
        /// Black wins with exactly five, and loses by an overline, a double four or a double three.
        Renju = "renju",
        /// Exactly five win, unless the other side's stones close both ends.
        Caro = "caro",
        /// Watermelon Chess.
        Watermelon = "watermelon",
    }
}

coded_enum! {
    /// A game, whatever its rule. Each has the code of its default rule.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub(crate) enum GameKind {
        Gomoku = "freestyle",
        Watermelon = "watermelon",
    }
}

impl GameKind {
    pub fn rules(self) -> impl Iterator<Item = Rule> {
        Rule::all().filter(move |rule| rule.kind() == self)
    }

    pub fn default_rule(self) -> Rule {
        self.rules().next().expect("every game has a rule")
    }
}

impl Rule {
    /// Reads moves such as `h8i9 g7` in Gomoku, or `1-12 7-14` in Watermelon Chess.
    /// Whether they are legal is for [`Position::play`](super::Position::play) to say.
    pub fn parse_moves(self, text: &str) -> Result<Vec<Move>, BadNotation> {
        let words = self.split_moves(text);
        words.map(|word| self.parse_move(word)).collect()
    }

    pub(crate) fn parse_move(self, word: &str) -> Result<Move, BadNotation> {
        let word = word.trim();
        let parsed = match self {
            Self::Watermelon => watermelon::Slide::parse(word).map(Move::from),
            _ if word.eq_ignore_ascii_case("pass") => Some(Move::PASS),
            _ => gomoku::Point::parse(word).map(Move::from),
        };
        parsed.ok_or_else(|| BadNotation::new(self, word))
    }

    /// Like [`Self::parse_move`], but a record can also take a stone off the board.
    pub(crate) fn parse_recorded_move(self, word: &str) -> Result<Move, BadNotation> {
        match word.strip_prefix('-').and_then(gomoku::Point::parse) {
            Some(point) if !self.is_watermelon() => Ok(Move(MoveKind::Clear(point))),
            _ => self.parse_move(word),
        }
    }

    pub(crate) fn parse_spots(self, text: &str) -> Result<Vec<Spot>, BadNotation> {
        let words = self.split_moves(text);
        words.map(|word| self.parse_spot(word)).collect()
    }

    pub(crate) fn parse_spot(self, word: &str) -> Result<Spot, BadNotation> {
        let parsed = match self {
            Self::Watermelon => watermelon::Point::parse(word).map(Spot::Watermelon),
            _ => gomoku::Point::parse(word).map(Spot::Gomoku),
        };
        parsed.ok_or_else(|| BadNotation::new(self, word))
    }

    /// `None` in Watermelon Chess, which has only one board.
    pub(crate) fn default_size(self) -> Option<u8> {
        (!self.is_watermelon()).then_some(gomoku::DEFAULT_SIZE)
    }

    pub(crate) fn kind(self) -> GameKind {
        match self {
            Self::Freestyle | Self::Standard | Self::Renju | Self::Caro => GameKind::Gomoku,
            Self::Watermelon => GameKind::Watermelon,
        }
    }

    /// The rule that names the puzzle set for this rule. Among Gomoku rules only Renju has its own.
    pub(crate) fn puzzle_set_rule(self) -> Self {
        match self {
            Self::Renju => self,
            _ => self.kind().default_rule(),
        }
    }

    pub(crate) fn is_watermelon(self) -> bool {
        self.kind() == GameKind::Watermelon
    }

    /// Splits at spaces and commas, and where a letter follows a digit.
    fn split_moves(self, text: &str) -> impl Iterator<Item = &str> {
        let separates = |c: char| c.is_whitespace() || c == ',';
        let mut rest = text;
        std::iter::from_fn(move || {
            rest = rest.trim_start_matches(separates);
            let mut after_digit = false;
            let end = rest.find(|c: char| {
                let follows_digit = std::mem::replace(&mut after_digit, c.is_ascii_digit());
                separates(c) || (follows_digit && c.is_ascii_alphabetic() && !self.is_watermelon())
            });
            let end = match rest.get(..4) {
                Some(start) if start.eq_ignore_ascii_case("pass") => 4,
                _ => end.unwrap_or(rest.len()),
            };
            let (word, tail) = rest.split_at(end);
            rest = tail;
            (!word.is_empty()).then_some(word)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(rule: Rule, text: &str) -> Result<String, String> {
        let moves = rule.parse_moves(text).map_err(|bad| bad.word)?;
        Ok(moves.iter().map(|mv| format!("[{mv}]")).collect())
    }

    #[test]
    fn gomoku_moves_need_no_spaces_and_may_be_upper_case() {
        let moves = read(Rule::Freestyle, " H8i10,z26\ta1 ");
        assert_eq!(moves.unwrap(), "[h8][i10][z26][a1]");
    }

    #[test]
    fn the_word_that_is_no_move_is_named() {
        for word in ["h", "h0", "8", "h+8", "h999", "棋8", "1-12"] {
            let text = format!("a1 {word} a2");
            assert_eq!(read(Rule::Freestyle, &text).unwrap_err(), word);
        }
        for word in ["1", "1-21", "1-", "h8", "1-2-3", "+1-2"] {
            assert_eq!(read(Rule::Watermelon, word).unwrap_err(), word);
        }
    }
}
