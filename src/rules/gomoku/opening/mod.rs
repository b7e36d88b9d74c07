//! The opening of a game under an opening rule: one mechanism that follows any [`script`].

mod script;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;

pub(crate) use script::{OpeningRule, OpeningStep, PlacementZone};

use super::{NamedOpening, Point};
use crate::rules::{BadNotation, Color, IllegalMove, Move, Position, Rule, Spot, Symmetry};

/// How many fifth moves can be asked for.
pub(crate) const OFFER_COUNTS: RangeInclusive<u8> = 1..=8;
/// The smallest board that has room for every rule.
pub(crate) const MIN_OPENING_SIZE: u8 = 9;

/// What a player does at a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OpeningChoice {
    /// A stone that is placed, offered or kept.
    Stone(Move),
    Swap,
    Stay,
    /// Takes the alternative script: two more stones in Swap2, ten offers in Taraguchi-10.
    More,
    Count(u8),
}

/// Why a choice cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OpeningError {
    /// The step asks for something else.
    WrongStep,
    Illegal(IllegalMove),
    OutOfZone(PlacementZone),
    /// The move equals this earlier offer, or is its image under a symmetry.
    SymmetricTo(Move),
    NotOffered,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    rule: OpeningRule,
    start: Position,
    /// The choices so far, each with the colour that its player held when making it.
    choices: Vec<(Color, OpeningChoice)>,
    steps_left: &'static [OpeningStep],
    position: Position,
    stones: Vec<Move>,
    offer_count: u8,
    offers: Vec<Move>,
}

impl Opening {
    /// `None` unless black starts on an empty board that is large enough.
    pub fn new(rule: OpeningRule, start: &Position) -> Option<Self> {
        let fits = start.size()? >= MIN_OPENING_SIZE
            && start.is_normal_start()
            && start.to_move() == Color::Black;
        fits.then(|| Self {
            rule,
            start: start.clone(),
            choices: Vec::new(),
            steps_left: rule.steps(),
            position: start.clone(),
            stones: Vec::new(),
            offer_count: 0,
            offers: Vec::new(),
        })
    }

    pub fn rule(&self) -> OpeningRule {
        self.rule
    }

    /// `None` once the opening is over.
    pub fn step(&self) -> Option<OpeningStep> {
        self.steps_left.first().copied()
    }

    pub fn choices(&self) -> &[(Color, OpeningChoice)] {
        &self.choices
    }

    /// For each choice, the colour that its player has now, after any swaps.
    pub fn choosers(&self) -> Vec<Color> {
        let mut is_swapped = false;
        let present = |&(color, choice): &(Color, OpeningChoice)| {
            is_swapped ^= choice == OpeningChoice::Swap;
            if is_swapped { !color } else { color }
        };
        let mut choosers = Vec::from_iter(self.choices.iter().rev().map(present));
        choosers.reverse();
        choosers
    }

    /// The moves that the opening has put on the board.
    pub fn stones(&self) -> &[Move] {
        &self.stones
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The fifth moves offered so far. Empty once one is kept.
    pub fn offers(&self) -> &[Move] {
        &self.offers
    }

    /// How many fifth moves are to be offered, once that has been declared.
    pub fn offer_count(&self) -> u8 {
        match self.step() {
            Some(OpeningStep::Offer(Some(count))) => count,
            _ => self.offer_count,
        }
    }

    /// Whether the colours may still be exchanged.
    pub fn has_swap_ahead(&self) -> bool {
        let is_swap = |step: &_| matches!(step, OpeningStep::Swap(..));
        self.steps_left.iter().any(is_swap)
    }

    pub fn legal_choices(&self) -> Vec<OpeningChoice> {
        use OpeningChoice::*;
        let mut choices = Vec::from_iter(self.position.legal_moves().into_iter().map(Stone));
        choices.extend([Stay, Swap, More]);
        choices.extend(OFFER_COUNTS.map(Count));
        choices.retain(|&choice| self.check_choice(choice).is_ok());
        choices
    }

    /// Returns the move that goes onto the board, if one does.
    pub fn choose(&mut self, choice: OpeningChoice) -> Result<Option<Move>, OpeningError> {
        let step = self.check_choice(choice)?;
        let mut placed = None;
        match (step, choice) {
            (OpeningStep::Offer(_), OpeningChoice::Stone(mv)) => self.offers.push(mv),
            (_, OpeningChoice::Stone(mv)) => {
                self.position.play(mv).map_err(OpeningError::Illegal)?;
                self.offers.clear();
                placed = Some(mv);
            }
            (_, OpeningChoice::Count(count)) => self.offer_count = count,
            _ => {}
        }
        self.steps_left = match (step, choice) {
            (OpeningStep::Swap(_, Some(other)), OpeningChoice::More) => other,
            (OpeningStep::Offer(_), _) if self.offers.len() < self.offer_count().into() => {
                self.steps_left
            }
            _ => &self.steps_left[1..],
        };
        self.stones.extend(placed);
        self.choices.push((step.acting_color(), choice));
        Ok(placed)
    }

    /// Begins with these three stones, and no swap between them. The rule must have named openings.
    pub fn place_named(&mut self, named: NamedOpening) {
        for mv in named.moves(self.start.size().unwrap_or_default()) {
            if matches!(self.step(), Some(OpeningStep::Swap(..))) {
                self.choose(OpeningChoice::Stay).expect("it is that step");
            }
            self.choose(OpeningChoice::Stone(mv))
                .expect("the rule allows the opening");
        }
    }

    /// The opening as it was after its first `choices` choices.
    pub fn rewound(&self, choices: usize) -> Self {
        let mut earlier = Self::new(self.rule, &self.start).expect("the start was accepted");
        for &(_, choice) in &self.choices[..choices] {
            earlier.choose(choice).expect("the choice was accepted");
        }
        earlier
    }

    fn check_choice(&self, choice: OpeningChoice) -> Result<OpeningStep, OpeningError> {
        use OpeningChoice::{Count, More, Stay, Stone};
        use OpeningStep::*;
        let step = self.step().ok_or(OpeningError::WrongStep)?;
        match (step, choice) {
            (Swap(..), OpeningChoice::Swap | Stay) | (Swap(_, Some(_)), More) => {}
            (DeclareCount(_), Count(count)) if OFFER_COUNTS.contains(&count) => {}
            (KeepOffer, Stone(mv)) if self.offers.contains(&mv) => {}
            (KeepOffer, Stone(_)) => return Err(OpeningError::NotOffered),
            (Place(_, zone), Stone(mv)) => self.check_stone(zone, mv)?,
            (Offer(_), Stone(mv)) => self.check_stone(PlacementZone::Anywhere, mv)?,
            _ => return Err(OpeningError::WrongStep),
        }
        Ok(step)
    }

    fn check_stone(&self, zone: PlacementZone, mv: Move) -> Result<(), OpeningError> {
        let point = mv.point().ok_or(OpeningError::WrongStep)?;
        let mut position = self.position.clone();
        position.play(mv).map_err(OpeningError::Illegal)?;
        let centre = position.size().unwrap_or_default() / 2;
        let square = 1 + 2 * point.distance(Point::new(centre, centre));
        let mut offers = self.offers.iter().filter_map(|offer| offer.point());
        let twin = offers.find(|&offer| are_same_offer(&self.position, offer, point));
        match zone {
            PlacementZone::Within(side) if square > side => Err(OpeningError::OutOfZone(zone)),
            PlacementZone::Outside(side) if square <= side => Err(OpeningError::OutOfZone(zone)),
            _ => twin.map_or(Ok(()), |twin| Err(OpeningError::SymmetricTo(twin.into()))),
        }
    }
}

/// Whether a rotation or reflection of the stones onto themselves maps `one` to `other`. Such a
/// symmetry fixes the stones' centroid, which need not be the centre of the board.
pub(crate) fn are_same_offer(position: &Position, one: Point, other: Point) -> bool {
    let stone = |at| Some((position.stone_at(Spot::Gomoku(at))?, at));
    let stones = Vec::from_iter(Point::all(position.size().unwrap_or_default()).filter_map(stone));
    let sum = |along: fn(Point) -> u8| stones.iter().map(|it| i32::from(along(it.1))).sum::<i32>();
    let (columns, rows) = (sum(|at| at.column), sum(|at| at.row));
    let relative = |line: u8, sum: i32| stones.len() as i32 * i32::from(line) - sum;
    let offset = |at: Point| (relative(at.column, columns), relative(at.row, rows));
    let stones = Vec::from_iter(stones.iter().map(|&(color, at)| (color, offset(at))));
    Symmetry::all().any(|symmetry| {
        let is_kept = |&(color, at): &_| stones.contains(&(color, symmetry.apply(at)));
        symmetry.apply(offset(one)) == offset(other) && stones.iter().all(is_kept)
    })
}

impl OpeningChoice {
    pub fn stone(self) -> Option<Move> {
        match self {
            Self::Stone(mv) => Some(mv),
            _ => None,
        }
    }

    pub fn parse(word: &str) -> Result<Self, BadNotation> {
        let word = word.trim();
        match word.to_ascii_lowercase().as_str() {
            "swap" => Ok(Self::Swap),
            "stay" => Ok(Self::Stay),
            "more" => Ok(Self::More),
            _ => match word.parse() {
                Ok(count) => Ok(Self::Count(count)),
                Err(_) => Rule::Freestyle.parse_move(word).map(Self::Stone),
            },
        }
    }
}

impl fmt::Display for OpeningChoice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stone(mv) => mv.fmt(f),
            Self::Count(count) => count.fmt(f),
            Self::Swap => "swap".fmt(f),
            Self::Stay => "stay".fmt(f),
            Self::More => "more".fmt(f),
        }
    }
}
