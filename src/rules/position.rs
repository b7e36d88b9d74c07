//! A legal position in any game.

use self::PositionKind::{Gomoku, Watermelon};
use super::Symmetry;
use super::{
    ByColor, Color, IllegalMove, IllegalReason, Move, MoveKind, Outcome, Rule, Setup, SetupError,
    Spot, gomoku, watermelon,
};

/// The stones on the board, the side to move, and as much of the past as the rules need.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(PositionKind);

/// The game-specific position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PositionKind {
    Gomoku(gomoku::Position),
    Watermelon(watermelon::Position),
}

impl Position {
    /// The normal start of a game, on its usual board, with black to move.
    pub fn start(rule: Rule) -> Self {
        Self::try_from(&Setup::start(rule)).expect("the normal start is a legal position")
    }

    pub(crate) fn as_gomoku(&self) -> Option<&gomoku::Position> {
        match &self.0 {
            Gomoku(board) => Some(board),
            Watermelon(_) => None,
        }
    }

    /// The game that is being played.
    pub fn rule(&self) -> Rule {
        match &self.0 {
            Gomoku(board) => board.rule(),
            Watermelon(_) => Rule::Watermelon,
        }
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_move(&self) -> Color {
        match &self.0 {
            Gomoku(board) => board.to_move(),
            Watermelon(board) => board.to_move(),
        }
    }

    /// The result, once the rules have ended the game.
    pub fn outcome(&self) -> Option<Outcome> {
        match &self.0 {
            Gomoku(board) => board.outcome(),
            Watermelon(board) => board.outcome(),
        }
    }

    /// Every move that may be played without a foul; none when the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        match &self.0 {
            _ if self.outcome().is_some() => Vec::new(),
            Gomoku(board) => {
                let is_allowed = |&point: &_| board.foul(point).is_none();
                let moves = board.free_points().filter(is_allowed).map(Move::from);
                moves
                    .chain(board.can_pass().then_some(Move::PASS))
                    .collect()
            }
            Watermelon(board) => board.stones().legal_slides().map(Move::from).collect(),
        }
    }

    /// Plays a move. An illegal one changes nothing. A foul in Renju is played, and loses.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let reason = match &self.0 {
            _ if self.outcome().is_some() => IllegalReason::GameOver,
            Gomoku(board) if mv == Move::PASS && !board.can_pass() => IllegalReason::NoPassing,
            _ if matches!(mv.0, MoveKind::Clear(_)) => IllegalReason::Occupied,
            _ => return self.play_lenient(mv),
        };
        Err(IllegalMove { mv, reason })
    }

    /// Plays a move from a record, which may follow other Gomoku rules: any pass is allowed, and a
    /// move after the end reopens the game.
    pub(crate) fn play_lenient(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let played = match (&mut self.0, mv.0) {
            (Gomoku(board), MoveKind::Place(_) | MoveKind::Pass) => board.play(mv.point()),
            (Gomoku(board), MoveKind::Clear(point)) => board.clear(point),
            (Watermelon(board), _) if board.outcome().is_some() => Err(IllegalReason::GameOver),
            (Watermelon(board), MoveKind::Slide(slide)) => board.slide(slide),
            (_, MoveKind::Pass) => Err(IllegalReason::NoPassing),
            _ => Err(IllegalReason::OffBoard),
        };
        played.map_err(|reason| IllegalMove { mv, reason })
    }

    /// Much faster than replaying each move, since in Gomoku only the last one is judged.
    pub(crate) fn play_all_lenient(
        &mut self,
        moves: impl Iterator<Item = Move>,
    ) -> Result<(), IllegalMove> {
        let mut moves = moves.peekable();
        while let Some(mv) = moves.next() {
            match &mut self.0 {
                Gomoku(board) if moves.peek().is_some() && !matches!(mv.0, MoveKind::Clear(_)) => {
                    board
                        .play_unjudged(mv.point())
                        .map_err(|reason| IllegalMove { mv, reason })?
                }
                _ => self.play_lenient(mv)?,
            }
        }
        Ok(())
    }

    /// The foul that the side to move would commit with this move.
    pub(crate) fn foul(&self, mv: Move) -> Option<gomoku::Foul> {
        match &self.0 {
            Gomoku(board) => board.foul(mv.point()?),
            Watermelon(_) => None,
        }
    }

    /// Where black would foul, whoever is to move.
    pub(crate) fn forbidden_points(&self) -> Vec<Spot> {
        match &self.0 {
            Gomoku(board) => board.forbidden_points().map(Spot::Gomoku).collect(),
            Watermelon(_) => Vec::new(),
        }
    }

    pub(crate) fn kind(&self) -> &PositionKind {
        &self.0
    }

    /// The number of lines each way, or `None` for the round board of Watermelon Chess.
    pub fn size(&self) -> Option<u8> {
        match &self.0 {
            Gomoku(board) => Some(board.size()),
            Watermelon(_) => None,
        }
    }

    /// The Gomoku stone at a column and a row, which count from 0 at the bottom left.
    /// `None` for a point that is empty or not on this board.
    pub fn stone(&self, column: u8, row: u8) -> Option<Color> {
        let spot = Spot::Gomoku(gomoku::Point::new(column, row));
        self.is_on_board(spot).then(|| self.stone_at(spot))?
    }

    /// The Watermelon stone at a point from 0 to 20.
    /// `None` for a point that is empty or not on this board.
    pub fn watermelon_stone(&self, point: u8) -> Option<Color> {
        self.stone_at(Spot::Watermelon(watermelon::Point::new(point)?))
    }

    /// Whether the two boards have the same stones, once one of them is turned or mirrored.
    pub(crate) fn is_symmetric_to(&self, other: &Self) -> bool {
        let stones = |position: &Self, symmetry| position.to_setup().transformed(symmetry).stones;
        let own = stones(self, Symmetry::IDENTITY);
        self.size() == other.size()
            && Symmetry::all().any(|symmetry| stones(other, symmetry) == own)
    }

    /// The stones, turned or mirrored, as a fresh setup.
    pub(crate) fn transformed(&self, symmetry: Symmetry) -> Self {
        let setup = self.to_setup().transformed(symmetry);
        Self::try_from(&setup).unwrap_or_else(|_| Self::start(self.rule()))
    }

    /// Whether the point is on this board.
    pub(crate) fn is_on_board(&self, spot: Spot) -> bool {
        match (self.size(), spot) {
            (Some(size), Spot::Gomoku(point)) => point.is_within(size),
            (size, spot) => size.is_none() && matches!(spot, Spot::Watermelon(_)),
        }
    }

    pub(crate) fn stone_at(&self, spot: Spot) -> Option<Color> {
        match (&self.0, spot) {
            (Gomoku(board), Spot::Gomoku(point)) => board.stone_at(point),
            (Watermelon(board), Spot::Watermelon(point)) => board.stone_at(point),
            _ => None,
        }
    }

    /// Where a side's stones are, in order.
    pub(crate) fn stones(&self, color: Color) -> Vec<Spot> {
        match &self.0 {
            Gomoku(board) => {
                let own = |&point: &_| board.stone_at(point) == Some(color);
                board.points().filter(own).map(Spot::Gomoku).collect()
            }
            Watermelon(board) => board.stones_of(color).spots(),
        }
    }

    /// The stones that ended the game, as a five or a foul.
    pub(crate) fn deciding_stones(&self) -> Vec<Spot> {
        match &self.0 {
            Gomoku(board) => board.deciding_stones().map(Spot::Gomoku).collect(),
            Watermelon(_) => Vec::new(),
        }
    }

    pub(crate) fn to_setup(&self) -> Setup {
        Setup {
            rule: self.rule(),
            size: self.size(),
            stones: ByColor::from_fn(|color| self.stones(color)),
            to_move: self.to_move(),
        }
    }

    /// The same stones as a fresh setup, or the normal start if they are no legal setup, which
    /// happens only in a record that went on after a win.
    pub(crate) fn without_history(&self) -> Self {
        Self::try_from(&self.to_setup()).unwrap_or_else(|_| Self::start(self.rule()))
    }

    /// Whether the stones are those of a new game, whatever the size and the side to move.
    pub(crate) fn is_normal_start(&self) -> bool {
        self.to_setup().stones == Setup::start(self.rule()).stones
    }

    /// Counts the move sequences of exactly `depth` plies. As is usual for such counts, draws by
    /// repetition and by the move limit are left aside.
    pub(crate) fn perft(&self, depth: u8) -> u64 {
        match &self.0 {
            _ if depth == 0 => 1,
            Watermelon(board) => board.stones().perft(depth),
            Gomoku(_) if depth == 1 => self.legal_moves().len() as u64,
            Gomoku(_) => {
                let count = |mv| {
                    let mut next = self.clone();
                    next.play(mv).map_or(0, |()| next.perft(depth - 1))
                };
                self.legal_moves().into_iter().map(count).sum()
            }
        }
    }
}

impl TryFrom<&Setup> for Position {
    type Error = SetupError;

    fn try_from(setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self(match setup.rule {
            Rule::Watermelon => Watermelon(watermelon::Position::from_setup(setup)?),
            _ => Gomoku(gomoku::Position::from_setup(setup)?),
        }))
    }
}

#[cfg(test)]
impl Position {
    /// The position after `moves` from the normal start.
    pub(crate) fn from_moves(rule: Rule, moves: &str) -> Self {
        Self::start(rule).with_moves(moves)
    }

    /// A Gomoku position with these stones.
    pub(crate) fn with_stones(size: u8, black: &str, white: &str, to_move: Color) -> Self {
        let rule = Rule::Freestyle;
        let spots = |text| rule.parse_spots(text).unwrap();
        let setup = Setup {
            rule,
            size: Some(size),
            stones: ByColor::new(spots(black), spots(white)),
            to_move,
        };
        Self::try_from(&setup).unwrap()
    }

    /// The same stones under another rule.
    pub(crate) fn with_rule(&self, rule: Rule) -> Self {
        let setup = self.to_setup();
        Self::try_from(&Setup { rule, ..setup }).unwrap()
    }

    /// A Watermelon position from its diagram.
    pub(crate) fn from_diagram(diagram: &str) -> Self {
        Self::try_from(&watermelon::parse_diagram(diagram).unwrap()).unwrap()
    }

    pub(crate) fn with_moves(mut self, moves: &str) -> Self {
        for mv in self.rule().parse_moves(moves).unwrap() {
            self.play(mv).unwrap();
        }
        self
    }
}
