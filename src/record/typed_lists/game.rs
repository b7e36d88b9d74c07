//! Makes a record of one listed game.

use super::tokens::Token;
use crate::record::builder::RecordBuilder;
use crate::record::error::ParseResult;
use crate::record::stated::{parse_result, parse_rule_name, result_text};
use crate::record::{MetadataTag, ParseError, ReadOptions, Record, Seat};
use crate::rules::gomoku::DEFAULT_SIZE;
use crate::rules::{ByColor, Coded, Color, Move, Outcome, Position, Rule, WinBy};

/// A list gets the first of these board sizes that fits its moves.
const CANDIDATE_SIZES: [u8; 4] = [15, 19, 20, 26];
/// PlayOK's kinds of Gomoku, without and with Swap2.
const PLAYOK_KINDS: [&str; 2] = ["60", "61"];
/// Any other tag is kept in the property `TAG`.
const USED_TAGS: [&str; 12] = [
    "Event",
    "Site",
    "Date",
    "Time",
    "Round",
    "Black",
    "White",
    "Result",
    "GameType",
    "TimeControl",
    "BlackElo",
    "WhiteElo",
];

pub(super) struct ScannedLine<'a> {
    pub number: usize,
    pub text: &'a str,
    /// Whether its first word is one with which `.renju` names a winner.
    pub has_winner_word: bool,
    pub tokens: Vec<Token>,
    pub error: Option<ParseError>,
}

#[derive(Default)]
pub(super) struct ListedGame<'a> {
    pub title: Vec<&'a str>,
    pub tags: Vec<(&'a str, &'a str)>,
    pub lines: Vec<ScannedLine<'a>>,
}

/// What the tokens of a game say.
#[derive(Default)]
struct ListedMoves {
    moves: Vec<Move>,
    first: Option<Color>,
    /// Under Swap2: after how many stones a colour was chosen, and which.
    choice: Option<(usize, Color)>,
    result: Option<Outcome>,
}

impl ScannedLine<'_> {
    pub fn move_count(&self) -> usize {
        self.tokens
            .iter()
            .filter(|token| matches!(token, Token::Move(_)))
            .count()
    }

    /// Whether it is a line of `.renju`, and not a move that is labelled with its colour.
    pub fn names_winner_first(&self) -> bool {
        let is_plain = |token: &Token| matches!(token, Token::Move(_) | Token::Dashes);
        match &self.tokens[..] {
            _ if !self.has_winner_word => false,
            [Token::Color(_), rest @ ..] => rest.len() > 1 && rest.iter().all(is_plain),
            [Token::Score(_), rest @ ..] => !rest.is_empty() && rest.iter().all(is_plain),
            _ => false,
        }
    }
}

impl ListedMoves {
    fn read(&mut self, lines: &[ScannedLine], has_winner_first: bool) -> ParseResult<()> {
        // How many turns the move numbers have counted.
        let mut turns = 0;
        // Labels of colour stand before the first move alone, or before every move.
        let mut labels = 1;
        let mut previous = None;
        for line in lines {
            for &token in &line.tokens {
                let unexpected = |text: String| ParseError::Unexpected(text).at_line(line.number);
                let stones = self.moves.len();
                match token {
                    Token::Number(number) if [turns + 1, turns / 2 + 1].contains(&number) => {
                        continue;
                    }
                    Token::Number(number) => {
                        return Err(ParseError::MoveNumber(number).at_line(line.number));
                    }
                    Token::Score(result) => self.result = result,
                    Token::Color(winner) if has_winner_first => {
                        self.result = Some(Outcome::Win(winner, WinBy::Unknown))
                    }
                    Token::Color(color) if stones == 0 => self.first = Some(color),
                    Token::Color(color)
                        if self
                            .first
                            .is_some_and(|first| [first, !first][stones % 2] == color)
                            && labels == stones =>
                    {
                        labels += 1
                    }
                    Token::Color(color) if self.first.is_none() && self.choice.is_none() => {
                        if previous == Some(Token::Dashes) {
                            self.moves.pop();
                        }
                        if !matches!(self.moves.len(), 3 | 5) {
                            return Err(unexpected(color.code().into()));
                        }
                        self.choice = Some((self.moves.len(), color));
                        turns += 1;
                    }
                    Token::Color(color) => return Err(unexpected(color.code().into())),
                    Token::Dashes
                        if self.choice.is_some() && matches!(previous, Some(Token::Color(_))) =>
                    {
                        turns += 1
                    }
                    Token::Dashes | Token::Move(_) => {
                        self.moves.push(if let Token::Move(mv) = token {
                            mv
                        } else {
                            Move::PASS
                        });
                        turns += 1;
                    }
                }
                previous = Some(token);
            }
            if let Some(error) = &line.error {
                return Err(error.clone().at_line(line.number));
            }
        }
        Ok(())
    }

    /// PlayOK's tags and scores name seats, and its first seat may end up with white.
    fn first_seat_color(&self) -> Color {
        match self.choice {
            Some((3, taken_by_second)) => !taken_by_second,
            Some((_, taken_by_first)) => taken_by_first,
            None => Color::Black,
        }
    }
}

impl ListedGame<'_> {
    /// PlayOK writes `?` or `-` for a tag with no value.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self
            .tags
            .iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(name))?;
        Some(*value).filter(|value| !matches!(*value, "?" | "-" | ""))
    }

    /// The game of these lines as far as it can be read, and the error that ends it.
    pub fn to_record(
        &self,
        lines: &[ScannedLine],
        options: ReadOptions,
    ) -> (Record, Option<ParseError>) {
        let has_winner_first = lines.first().is_some_and(ScannedLine::names_winner_first);
        let mut listed = ListedMoves::default();
        let mut error = listed.read(lines, has_winner_first).err();
        let game_type = self
            .tag("GameType")
            .map(|text| text.split_once(',').unwrap_or((text, "")));
        if let Some((kind, _)) = game_type.filter(|(kind, _)| !PLAYOK_KINDS.contains(kind)) {
            error = Some(ParseError::OtherGame(format!("GameType {kind}")));
        }

        let shown = options.shown.filter(|shown| shown.size().is_some());
        let named_rule = self.tag("Rule").and_then(parse_rule_name);
        let assumed_rule = match shown {
            _ if has_winner_first => Rule::Renju,
            _ if game_type.is_some() || listed.choice.is_some() => Rule::Standard,
            shown => shown.map_or(Rule::Freestyle, Position::rule),
        };
        let rule = named_rule.unwrap_or(assumed_rule);
        let stated_size = game_type.and_then(|(_, size)| size.trim().parse().ok());
        let sizes = [options.size, shown.and_then(Position::size)];
        let fits = |&size: &u8| {
            listed
                .moves
                .iter()
                .filter_map(|mv| mv.point())
                .all(|point| point.is_within(size))
        };
        let size = stated_size.or_else(|| {
            sizes
                .into_iter()
                .flatten()
                .chain(CANDIDATE_SIZES)
                .find(fits)
        });
        let builder = RecordBuilder::on_empty_board(rule, size.unwrap_or(DEFAULT_SIZE).into());
        let mut builder = builder.unwrap_or_else(|bad_size| {
            error = Some(bad_size);
            RecordBuilder::new(Position::start(rule))
        });
        builder.set_first_mover(listed.first.unwrap_or(Color::Black));

        let first_seat = listed.first_seat_color();
        let result = listed.result.or_else(|| parse_result(self.tag("Result")?));
        let result = result.map(|result| match result {
            Outcome::Win(seat, cause) if first_seat == Color::White => Outcome::Win(!seat, cause),
            other => other,
        });
        let record = builder.finish_with_moves(listed.moves);
        let mut record = match named_rule.is_some()
            || has_winner_first
            || game_type.is_some_and(|(kind, _)| kind == "61")
        {
            true => record.with_stated_result(result),
            false => record.with_assumed_rule(result),
        };
        // Without it, a later change of rule would take the result for one that the board gave.
        if let Some(result) =
            result.filter(|_| record.outcome.is_some_and(Outcome::follows_from_moves))
        {
            record.metadata.set_property("RE", &result_text(result));
        }
        if let Some((stones, color)) = listed.choice {
            record
                .metadata
                .set_property("SW", &format!("{} after {stones} stones", color.code()));
        }
        self.add_tags(&mut record, first_seat);
        (record, error)
    }

    fn add_tags(&self, record: &mut Record, first_seat: Color) {
        let tag = |name: &str| self.tag(name).unwrap_or("");
        let metadata = &mut record.metadata;
        metadata.set_tag(MetadataTag::Title, &self.title.join(" "));
        if self.tags.is_empty() {
            return;
        }
        let seats = ByColor::from_own_and_other(first_seat, "Black", "White");
        record.seats = ByColor::from_fn(|color| Seat::person(tag(seats[color])));
        metadata.set_property("BR", tag(&format!("{}Elo", seats[Color::Black])));
        metadata.set_property("WR", tag(&format!("{}Elo", seats[Color::White])));
        let is_unused = |name: &str| !USED_TAGS.iter().any(|used| used.eq_ignore_ascii_case(name));
        for (name, value) in self.tags.iter().filter(|(name, _)| is_unused(name)) {
            metadata
                .properties
                .entry("TAG".into())
                .or_default()
                .push(format!("{name}:{value}"));
        }
        metadata.set_property("TM", tag("TimeControl"));
        metadata.set_tag(MetadataTag::Event, tag("Event"));
        metadata.set_tag(MetadataTag::Place, tag("Site"));
        metadata.set_tag(MetadataTag::Round, tag("Round"));
        metadata.set_tag(
            MetadataTag::Date,
            &format!("{} {}", tag("Date"), tag("Time")),
        );
    }
}
