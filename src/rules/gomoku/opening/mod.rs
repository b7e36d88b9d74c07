//! The opening of a game under an opening rule: one mechanism that follows any [`script`].

mod script;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;

pub(crate) use script::{OpeningRule, Step, Zone};

use super::Point;
use crate::rules::{BadNotation, Coded, Color, IllegalMove, Move, Position, Rule, Spot, Symmetry};

/// How many fifth moves can be asked for.
pub(crate) const COUNTS: RangeInclusive<u8> = 1..=8;
/// The smallest board that has room for every rule.
pub(crate) const SMALLEST_SIZE: u8 = 9;

/// What a player does at a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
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
pub(crate) enum Misstep {
    /// The step asks for something else.
    NotNow,
    Illegal(IllegalMove),
    OutOfZone(Zone),
    /// It is an offer already, or the mirror image of one.
    SameAs(Move),
    NotOffered,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    rule: OpeningRule,
    start: Position,
    /// Each with the colour that its maker held just before it.
    choices: Vec<(Color, Choice)>,
    rest: &'static [Step],
    position: Position,
    stones: Vec<Move>,
    asked: u8,
    offers: Vec<Move>,
}

impl Opening {
    /// `None` unless black starts on an empty board that is large enough.
    pub fn new(rule: OpeningRule, start: &Position) -> Option<Self> {
        let fits = start.size()? >= SMALLEST_SIZE
            && start.is_normal_start()
            && start.to_move() == Color::Black;
        fits.then(|| Self {
            rule,
            start: start.clone(),
            choices: Vec::new(),
            rest: rule.script(),
            position: start.clone(),
            stones: Vec::new(),
            asked: 0,
            offers: Vec::new(),
        })
    }

    pub fn rule(&self) -> OpeningRule {
        self.rule
    }

    /// `None` once the opening is over.
    pub fn step(&self) -> Option<Step> {
        self.rest.first().copied()
    }

    pub fn choices(&self) -> &[(Color, Choice)] {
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
    pub fn asked(&self) -> u8 {
        match self.step() {
            Some(Step::Offer(Some(count))) => count,
            _ => self.asked,
        }
    }

    /// Whether the colours may still be exchanged.
    pub fn has_a_swap_ahead(&self) -> bool {
        self.rest.iter().any(|step| matches!(step, Step::Swap(..)))
    }

    /// Every choice that this step allows.
    pub fn options(&self) -> Vec<Choice> {
        let stones = self.position.legal_moves().into_iter().map(Choice::Stone);
        let all = stones
            .chain([Choice::Stay, Choice::Swap, Choice::More])
            .chain(COUNTS.map(Choice::Count));
        all.filter(|&choice| self.check(choice).is_ok()).collect()
    }

    /// Returns the move that goes onto the board, if one does.
    pub fn choose(&mut self, choice: Choice) -> Result<Option<Move>, Misstep> {
        let step = self.check(choice)?;
        let mut placed = None;
        match (step, choice) {
            (Step::Offer(_), Choice::Stone(mv)) => self.offers.push(mv),
            (_, Choice::Stone(mv)) => {
                self.position.play(mv).map_err(Misstep::Illegal)?;
                self.offers.clear();
                placed = Some(mv);
            }
            (_, Choice::Count(count)) => self.asked = count,
            _ => {}
        }
        self.rest = match (step, choice) {
            (Step::Swap(_, Some(other)), Choice::More) => other,
            (Step::Offer(_), _) if self.offers.len() < self.asked().into() => self.rest,
            _ => &self.rest[1..],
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

    fn check(&self, choice: Choice) -> Result<Step, Misstep> {
        let step = self.step().ok_or(Misstep::NotNow)?;
        match (step, choice) {
            (Step::Swap(..), Choice::Swap | Choice::Stay)
            | (Step::Swap(_, Some(_)), Choice::More) => {}
            (Step::Count(_), Choice::Count(count)) if COUNTS.contains(&count) => {}
            (Step::Keep, Choice::Stone(mv)) => self
                .offers
                .contains(&mv)
                .then_some(())
                .ok_or(Misstep::NotOffered)?,
            (Step::Place(..) | Step::Offer(_), Choice::Stone(mv)) => {
                self.check_a_stone(step, mv)?
            }
            _ => return Err(Misstep::NotNow),
        }
        Ok(step)
    }

    fn check_a_stone(&self, step: Step, mv: Move) -> Result<(), Misstep> {
        let point = mv.point().ok_or(Misstep::NotNow)?;
        self.position.clone().play(mv).map_err(Misstep::Illegal)?;
        let centre = self.position.size().unwrap_or_default() / 2;
        let square = 1 + 2 * point.distance(Point::new(centre, centre));
        let twin = self.offers.iter().find(|offer| {
            offer
                .point()
                .is_some_and(|offer| self.are_alike(offer, point))
        });
        match step {
            Step::Place(_, zone @ Zone::Within(side)) if square > side => {
                Err(Misstep::OutOfZone(zone))
            }
            Step::Place(_, zone @ Zone::Outside(side)) if square <= side => {
                Err(Misstep::OutOfZone(zone))
            }
            _ => twin.map_or(Ok(()), |&twin| Err(Misstep::SameAs(twin))),
        }
    }

    /// Whether a turn or a reflection that leaves the stones as they are takes one point to the
    /// other. It keeps their centre of gravity, which need not be the board's centre.
    fn are_alike(&self, one: Point, other: Point) -> bool {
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
                points().filter(move |&at| self.position.stone_at(Spot::Grid(at)) == Some(color));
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

impl Choice {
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

impl fmt::Display for Choice {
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
