//! The swaps and the offered moves of a game, from its opening rule or from what its file states.

use super::{Record, sgf};
use crate::rules::gomoku::Point;
use crate::rules::gomoku::opening::{Opening, OpeningChoice, OpeningRule};
use crate::rules::{Coded, Color, Move};

/// Fifth moves are offered after this many.
pub(crate) const PLIES_BEFORE_OFFERS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpeningEvent {
    /// The number of moves before it.
    pub plies: usize,
    /// The colour that its player has at the end of the record.
    pub by: Color,
    pub kind: OpeningEventKind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum OpeningEventKind {
    Swap,
    Stay,
    /// Under Swap2.
    TwoMoreStones,
    /// The fifth moves, with the one that was kept.
    Offers(Vec<Move>),
}

impl Record {
    pub(crate) fn opening_events(&self) -> Vec<OpeningEvent> {
        let events = match &self.metadata.opening {
            Some(opening) => played_events(opening),
            None => [self.stated_swaps(), Vec::from_iter(self.stated_offers())].concat(),
        };
        // The side to move decides, with the colour that it then has; but after Swap2's two more
        // stones, the player who did not place them.
        let has_two_more = events
            .iter()
            .any(|it| it.1 == OpeningEventKind::TwoMoreStones);
        let mut is_swapped = false;
        let with_player = |(plies, kind): (usize, OpeningEventKind)| {
            is_swapped ^= kind == OpeningEventKind::Swap;
            let is_other = is_swapped != (has_two_more && plies == 5);
            let by = [Color::Black, Color::White][(plies + usize::from(is_other)) % 2];
            OpeningEvent { plies, by, kind }
        };
        let mut events = Vec::from_iter(events.into_iter().rev().map(with_player));
        events.reverse();
        events
    }

    /// RenjuNet has a sign for each chance to swap, and PlayOK the colour that was chosen.
    fn stated_swaps(&self) -> Vec<(usize, OpeningEventKind)> {
        use OpeningEventKind::*;
        let stated = self.metadata.properties.get("SW");
        let text = stated.and_then(|values| values.first());
        let text = text.map_or("", |text| text.trim());
        let (color, when) = text.split_once(' ').unwrap_or_default();
        let kind = |is_swap| if is_swap { Swap } else { Stay };
        let signs = text.chars().map(|sign| kind(sign != '-'));
        match (Color::from_code(color), when) {
            (Some(color), "after 3 stones") => vec![(3, kind(color == Color::Black))],
            (Some(color), "after 5 stones") => {
                vec![(3, TwoMoreStones), (5, kind(color == Color::White))]
            }
            _ if text.contains(|sign| !"+-R".contains(sign)) => Vec::new(),
            _ => match text.len() {
                1 | 2 => (3..).zip(signs).collect(),
                4 | 5 => (1..).zip(signs).collect(),
                _ => Vec::new(),
            },
        }
    }

    fn stated_offers(&self) -> Option<(usize, OpeningEventKind)> {
        let (stated, size) = (self.metadata.properties.get("5A")?, self.start.size()?);
        let kept = self.main_line().nth(PLIES_BEFORE_OFFERS)?;
        let is_stated = |&point: &Point| stated.contains(&sgf::coordinates(point, size));
        let others = Point::all(size).filter(is_stated).map(Move::from);
        let offers = [kept].into_iter().chain(others.filter(|&mv| mv != kept));
        Some((
            PLIES_BEFORE_OFFERS,
            OpeningEventKind::Offers(offers.collect()),
        ))
    }
}

fn played_events(opening: &Opening) -> Vec<(usize, OpeningEventKind)> {
    use OpeningEventKind::*;
    let (mut state, mut events) = (opening.rewound(0), Vec::new());
    for &(_, choice) in opening.choices() {
        let (plies, offers) = (state.stones().len(), state.offers().to_vec());
        let placed = state.choose(choice).expect("the choice was accepted");
        let kind = match choice {
            OpeningChoice::Swap => Swap,
            OpeningChoice::More if opening.rule() == OpeningRule::Swap2 => TwoMoreStones,
            OpeningChoice::Stay | OpeningChoice::More => Stay,
            _ if placed.is_some() && !offers.is_empty() => Offers(offers),
            _ => continue,
        };
        events.push((plies, kind));
    }
    events
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, Rule};

    #[test]
    fn under_every_rule_each_event_belongs_to_the_player_who_chose_it() {
        let (mut rng, start) = (
            fastrand::Rng::with_seed(1),
            Position::with_stones(9, "", "", Color::Black),
        );
        for rule in OpeningRule::all().flat_map(|rule| [rule; 6]) {
            let mut opening = Opening::new(rule, &start).unwrap();
            while let Some(choice) = rng.choice(opening.legal_choices()) {
                opening.choose(choice).unwrap();
            }
            let choices = opening.choices().iter().zip(opening.choosers());
            let decisions = choices.filter(|((_, it), _)| {
                matches!(
                    it,
                    OpeningChoice::Swap | OpeningChoice::Stay | OpeningChoice::More
                )
            });
            let expected = Vec::from_iter(decisions.map(|(_, by)| by));
            let mut record = Record::new(start.clone());
            record.metadata.opening = Some(opening);
            let mut events = record.opening_events();
            events.retain(|it| !matches!(it.kind, OpeningEventKind::Offers(_)));
            assert_eq!(
                Vec::from_iter(events.iter().map(|it| it.by)),
                expected,
                "{rule:?}"
            );
        }
    }

    #[test]
    fn stated_swaps_and_offers_are_those_of_the_same_game_played_here() {
        let start = Position::start(Rule::Renju);
        let mut opening = Opening::new(OpeningRule::Soosyrv, &start).unwrap();
        for word in "h8 h9 i9 swap g10 2 swap j10 a1 j10".split(' ') {
            opening.choose(OpeningChoice::parse(word).unwrap()).unwrap();
        }
        let mut played = Record::from_moves(start, "h8 h9 i9 g10 j10");
        let mut stated = played.clone();
        played.metadata.opening = Some(opening);
        stated.metadata.set_property("SW", "++");
        stated.metadata.set_property("5A", "ao");
        let events = played.opening_events();
        assert_eq!(events, stated.opening_events());
        // The second player takes black, and so is the one who gives it back.
        let players = Vec::from_iter(events.iter().map(|event| (event.plies, event.by)));
        assert_eq!(
            players,
            [(3, Color::White), (4, Color::White), (4, Color::Black)]
        );
    }
}
