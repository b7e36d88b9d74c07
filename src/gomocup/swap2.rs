//! Swap2 as the manager speaks it: `SWAP2BOARD`, and the choices that a reply stands for.

use super::{format_point, parse_numbers, point_from_xy};
use crate::rules::gomoku::opening::{Opening, OpeningChoice};

/// The protocol has bare points. Rapfi refuses those, and wants each with its owner as in `BOARD`.
pub(super) fn command(opening: &Opening, has_owners: bool) -> String {
    let size = opening.position().size().unwrap_or_default();
    let points = opening.stones().iter().filter_map(|mv| mv.point());
    let owners = if has_owners { [",2", ",1"] } else { [""; 2] };
    let line = |(at, owner)| format!("{}{owner}\n", format_point(at, size));
    let lines = String::from_iter(points.zip(owners.into_iter().cycle()).map(line));
    format!("SWAP2BOARD\n{lines}DONE")
}

/// `None` if the reply does not fit the step or breaks the rule. A single point means only that
/// the engine takes white: it is asked for its move again when the clocks run.
pub(super) fn choices(opening: &Opening, reply: &str) -> Option<Vec<OpeningChoice>> {
    use OpeningChoice::{More, Stay, Stone, Swap};
    let size = opening.position().size()?;
    let stone = |word| {
        let [x, y] = parse_numbers(word)?;
        Some(Stone(point_from_xy(x, y, size)?.into()))
    };
    let takes_black = reply.eq_ignore_ascii_case("SWAP");
    let stones: Option<Vec<_>> = reply.split_whitespace().map(stone).collect();
    let choices = match (opening.stones().len(), stones.as_deref()) {
        (3, _) if takes_black => vec![Swap],
        (5, _) if takes_black => vec![Stay],
        (0, Some(&[first, second, third])) => vec![first, second, third],
        (3, Some([_])) => vec![Stay],
        (3, Some(&[fourth, fifth])) => vec![More, fourth, fifth],
        (5, Some([_])) => vec![Swap],
        _ => return None,
    };
    let mut after = opening.clone();
    let is_legal = choices.iter().all(|&choice| after.choose(choice).is_ok());
    is_legal.then_some(choices)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::gomoku::opening::OpeningRule;
    use crate::rules::{Position, Rule};

    #[test]
    fn swap_always_means_that_the_engine_takes_black() {
        let (three, five) = ("h8 h9 h10", "h8 h9 h10 more a1 a2");
        for (before, reply, expected) in [
            ("", "7,7 0,0 0,14", "h8 a15 a1"),
            ("", "7,7 7,7 0,14", ""),
            ("", "SWAP", ""),
            (three, "swap", "swap"),
            (three, "1,1", "stay"),
            (three, "1,1 2,2", "more b14 c13"),
            (three, "1,1 15,2", ""),
            (five, "SWAP", "stay"),
            (five, "1,1", "swap"),
            (five, "1,1 2,2", ""),
        ] {
            let start = Position::start(Rule::Standard);
            let mut opening = Opening::new(OpeningRule::Swap2, &start).unwrap();
            for word in before.split_whitespace() {
                opening.choose(OpeningChoice::parse(word).unwrap()).unwrap();
            }
            let choices = choices(&opening, reply).unwrap_or_default();
            let words = Vec::from_iter(choices.iter().map(OpeningChoice::to_string));
            assert_eq!(words.join(" "), expected, "{before}: {reply}");
        }
    }
}
