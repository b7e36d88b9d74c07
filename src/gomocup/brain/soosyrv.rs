//! Yixin-Board's six steps of the Soosyrv opening. Each brings the stones so far.

use crate::engine::{Engine, Limits};
use crate::gomocup::parse_numbers;
use crate::record::Skill;
use crate::rules::gomoku::Point;
use crate::rules::gomoku::opening::{Opening, OpeningChoice, OpeningRule};
use crate::rules::{Move, Position};

/// The replies to a step, each without its `MESSAGE SOOSORV`.
pub(super) fn reply_to_step(
    step: u8,
    entries: &[String],
    start: &Position,
    engine: &mut Engine,
    limits: &Limits,
) -> Result<Vec<String>, String> {
    let mut opening = Opening::new(OpeningRule::Soosyrv, start).ok_or("the board is too small")?;
    for choice in earlier_choices(step, entries).ok_or("the stones do not fit this step")? {
        let chosen = opening.choose(choice);
        chosen.map_err(|_| "the stones break the opening rule")?;
    }
    let count = match step {
        1 => 3,
        3 => 2,
        5 => opening.offer_count(),
        _ => 1,
    };
    let (limits, mut words) = (limits.divided_by(count.into()), Vec::new());
    for _ in 0..count {
        let choice = engine.choose_in_opening(&opening, Skill::Unlimited, &limits);
        let choice = choice.ok_or("there is no move")?;
        opening.choose(choice).expect("the engine chooses legally");
        words.push(format_choice(choice));
    }
    let numbered = (1..).zip(&words);
    Ok(match step {
        1 => Vec::from_iter(numbered.map(|(number, at)| format!("MOVE{number} {at}"))),
        2 => vec![format!("SWAP1 {}", words[0])],
        3 => vec![format!("MOVE4 {}", words.join(" "))],
        4 => vec![format!("SWAP2 {}", words[0])],
        5 => {
            let words = [vec!["REFRESH".into()], words, vec!["DONE".into()]].concat();
            Vec::from_iter(words.iter().map(|word| format!("MOVE5 {word}")))
        }
        _ => vec![format!("MOVE5C {}", words[0])],
    })
}

/// The choices that lead up to a step. Who swapped does not matter to the engine.
fn earlier_choices(step: u8, entries: &[String]) -> Option<Vec<OpeningChoice>> {
    use OpeningChoice::{Count, Stay};
    let (count, points) = match step {
        4 | 5 => (entries.first()?.parse().ok()?, &entries[1..]),
        _ => (entries.len().saturating_sub(4).try_into().ok()?, entries),
    };
    let stones = points.iter().map(|entry| parse_stone(entry));
    let stones: Vec<_> = stones.collect::<Option<_>>()?;
    Some(match (step, &stones[..]) {
        (1, []) | (2, [_, _, _]) => stones,
        (3, &[a, b, c]) => vec![a, b, c, Stay],
        (4, &[a, b, c, d]) => vec![a, b, c, Stay, d, Count(count)],
        (5, &[a, b, c, d]) => vec![a, b, c, Stay, d, Count(count), Stay],
        (6, &[a, b, c, d, ref offers @ ..]) => {
            [&[a, b, c, Stay, d, Count(count), Stay], offers].concat()
        }
        _ => return None,
    })
}

/// Rows are not flipped here, so that an even board has its centre where Yixin-Board has it.
fn parse_stone(entry: &str) -> Option<OpeningChoice> {
    let [x, y] = parse_numbers(entry)?.map(|number| u8::try_from(number).ok());
    Some(OpeningChoice::Stone(Point::new(x?, y?).into()))
}

fn format_choice(choice: OpeningChoice) -> String {
    match (choice, choice.stone().and_then(Move::point)) {
        (_, Some(point)) => format!("{} {}", point.column, point.row),
        (OpeningChoice::Count(count), _) => count.to_string(),
        (OpeningChoice::Swap, _) => "YES".into(),
        _ => "NO".into(),
    }
}
