//! The opening of a game under an opening rule: one mechanism that follows any [`script`].

mod script;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;

pub(crate) use script::{OpeningRule, OpeningStep, PlacementZone};

use super::Point;
use crate::rules::{BadNotation, Coded, Color, IllegalMove, Move, Position, Rule, Spot, Symmetry};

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
    /// Takes the other script.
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
    /// It is an offer already, or the mirror image of one.
    SymmetricTo(Move),
    NotOffered,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    rule: OpeningRule,
    start: Position,
    /// Each with the colour that its maker held just before it.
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
            steps_left: rule.script(),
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

    /// The moves that it has put on the board.
    pub fn stones(&self) -> &[Move] {
        &self.stones
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The fifth moves so far, until one is kept.
    pub fn offers(&self) -> &[Move] {
        &self.offers
    }

    /// How many fifth moves are to be offered, once that has been said.
    pub fn offer_count(&self) -> u8 {
        match self.step() {
            Some(OpeningStep::Offer(Some(count))) => count,
            _ => self.offer_count,
        }
    }

    /// Whether the colours may still be exchanged.
    pub fn has_swap_ahead(&self) -> bool {
        self.steps_left
            .iter()
            .any(|step| matches!(step, OpeningStep::Swap(..)))
    }

    /// Every choice that this step allows.
    pub fn legal_choices(&self) -> Vec<OpeningChoice> {
        let stones = self
            .position
            .legal_moves()
            .into_iter()
            .map(OpeningChoice::Stone);
        let all = stones
            .chain([
                OpeningChoice::Stay,
                OpeningChoice::Swap,
                OpeningChoice::More,
            ])
            .chain(OFFER_COUNTS.map(OpeningChoice::Count));
        all.filter(|&choice| self.check_choice(choice).is_ok())
            .collect()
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
        self.choices.push((step.color(), choice));
        Ok(placed)
    }

    /// As it was after so many choices.
    pub fn rewound(&self, choices: usize) -> Self {
        let mut earlier = Self::new(self.rule, &self.start).expect("it has begun there before");
        for &(_, choice) in &self.choices[..choices] {
            earlier.choose(choice).expect("it has been chosen before");
        }
        earlier
    }

    fn check_choice(&self, choice: OpeningChoice) -> Result<OpeningStep, OpeningError> {
        let step = self.step().ok_or(OpeningError::WrongStep)?;
        match (step, choice) {
            (OpeningStep::Swap(..), OpeningChoice::Swap | OpeningChoice::Stay)
            | (OpeningStep::Swap(_, Some(_)), OpeningChoice::More) => {}
            (OpeningStep::DeclareCount(_), OpeningChoice::Count(count))
                if OFFER_COUNTS.contains(&count) => {}
            (OpeningStep::KeepOffer, OpeningChoice::Stone(mv)) => self
                .offers
                .contains(&mv)
                .then_some(())
                .ok_or(OpeningError::NotOffered)?,
            (OpeningStep::Place(..) | OpeningStep::Offer(_), OpeningChoice::Stone(mv)) => {
                self.check_stone(step, mv)?
            }
            _ => return Err(OpeningError::WrongStep),
        }
        Ok(step)
    }

    fn check_stone(&self, step: OpeningStep, mv: Move) -> Result<(), OpeningError> {
        let point = mv.point().ok_or(OpeningError::WrongStep)?;
        self.position
            .clone()
            .play(mv)
            .map_err(OpeningError::Illegal)?;
        let centre = self.position.size().unwrap_or_default() / 2;
        let square = 1 + 2 * point.distance(Point::new(centre, centre));
        let twin = self.offers.iter().find(|offer| {
            offer
                .point()
                .is_some_and(|offer| self.are_symmetric(offer, point))
        });
        match step {
            OpeningStep::Place(_, zone @ PlacementZone::Within(side)) if square > side => {
                Err(OpeningError::OutOfZone(zone))
            }
            OpeningStep::Place(_, zone @ PlacementZone::Outside(side)) if square <= side => {
                Err(OpeningError::OutOfZone(zone))
            }
            _ => twin.map_or(Ok(()), |&twin| Err(OpeningError::SymmetricTo(twin))),
        }
    }

    /// Whether a turn or a reflection that leaves the stones as they are takes one point to the
    /// other. It keeps their centre of gravity, which need not be the board's centre.
    fn are_symmetric(&self, one: Point, other: Point) -> bool {
        let count = self.stones.len() as i32;
        let points = || self.stones.iter().filter_map(|mv| mv.point());
        let sum = |along: fn(Point) -> u8| points().map(along).map(i32::from).sum::<i32>();
        let (columns, rows) = (sum(|at| at.column), sum(|at| at.row));
        let from_the_centre = |at: Point| {
            (
                count * i32::from(at.column) - columns,
                count * i32::from(at.row) - rows,
            )
        };
        let stones = |color| {
            let own =
                points().filter(move |&at| self.position.stone_at(Spot::Gomoku(at)) == Some(color));
            own.map(from_the_centre)
        };
        Symmetry::all().any(|symmetry| {
            let keeps = |color| {
                stones(color).all(|at| stones(color).any(|image| image == symmetry.apply(at)))
            };
            Color::all().all(keeps)
                && symmetry.apply(from_the_centre(one)) == from_the_centre(other)
        })
    }
}

impl OpeningChoice {
    const WORDS: [(Self, &str); 3] = [
        (Self::Swap, "swap"),
        (Self::Stay, "stay"),
        (Self::More, "more"),
    ];

    pub fn stone(self) -> Option<Move> {
        match self {
            Self::Stone(mv) => Some(mv),
            _ => None,
        }
    }

    pub fn parse(word: &str) -> Result<Self, BadNotation> {
        let named = Self::WORDS
            .into_iter()
            .find(|(_, known)| known.eq_ignore_ascii_case(word.trim()));
        let other = named
            .map(|(choice, _)| choice)
            .or(word.trim().parse().ok().map(Self::Count));
        other.map_or_else(|| Rule::Freestyle.parse_move(word).map(Self::Stone), Ok)
    }
}

impl fmt::Display for OpeningChoice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Stone(mv) => mv.fmt(f),
            Self::Count(count) => count.fmt(f),
            _ => Self::WORDS
                .iter()
                .filter(|(choice, _)| choice == self)
                .try_for_each(|(_, word)| word.fmt(f)),
        }
    }
}
