//! A position as someone describes it, before it is checked.

use super::{ByColor, Color, Rule, Spot, Symmetry, watermelon};

/// Stones on a board. It becomes a [`Position`](super::Position) only through `try_from`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub rule: Rule,
    /// The number of lines each way, or `None` for the default.
    pub size: Option<u8>,
    pub stones: ByColor<Vec<Spot>>,
    pub to_move: Color,
}

impl Setup {
    /// The normal start of a game.
    pub fn start(rule: Rule) -> Self {
        let stones = match rule {
            Rule::Watermelon => ByColor::from_fn(|color| watermelon::START_STONES[color].spots()),
            _ => ByColor::default(),
        };
        Self {
            rule,
            size: rule.default_size(),
            stones,
            to_move: Color::Black,
        }
    }

    /// With each side's stones in order.
    pub fn transformed(mut self, symmetry: Symmetry) -> Self {
        for color in [Color::Black, Color::White] {
            let stones = &mut self.stones[color];
            stones
                .iter_mut()
                .for_each(|spot| *spot = symmetry.apply_to_spot(*spot, self.size));
            stones.sort_unstable();
        }
        self
    }

    pub(super) fn iter_stones(&self) -> impl Iterator<Item = (Spot, Color)> {
        let of = |color| self.stones[color].iter().map(move |&spot| (spot, color));
        of(Color::Black).chain(of(Color::White))
    }
}

/// Why a setup is not a legal position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SetupError {
    Size(u8),
    /// A size was given for a board that has only one.
    FixedSize,
    OffBoard(Spot),
    DuplicateStone(Spot),
    BothHaveWon,
    TooManyStones(Color),
    NoLiberty(Spot),
    /// The text is not 21 points and a side to move.
    Diagram,
}
