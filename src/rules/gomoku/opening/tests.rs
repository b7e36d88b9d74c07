//! Each opening rule, played through.

use super::OpeningRule::*;
use super::*;

fn after(rule: OpeningRule, words: &str) -> Result<Opening, OpeningError> {
    let mut opening = Opening::new(rule, &Position::start(Rule::Renju)).unwrap();
    words.split(' ').try_for_each(|word| {
        opening
            .choose(OpeningChoice::parse(word).unwrap())
            .map(drop)
    })?;
    Ok(opening)
}

#[test]
fn each_rule_has_its_steps_and_gives_them_to_the_right_colours() {
    for (rule, words, colors, stones) in [
        (Pro, "h8 a1 k8", "bwb", 3),
        (LongPro, "h8 a1 l8", "bwb", 3),
        (Swap, "a1 b2 c3 swap", "bbbw", 3),
        (Swap2, "a1 b2 c3 stay", "bbbw", 3),
        (Swap2, "a1 b2 c3 more d4 e5 swap", "bbbwwwb", 5),
        (Rif, "h8 h9 i9 swap g10 i8 j10 j10", "bbbwwbbw", 5),
        (
            Yamaguchi,
            "h8 h9 i9 3 stay g10 i8 j10 a1 a1",
            "bbbbwwbbbw",
            5,
        ),
        (Soosyrv, "h8 h9 i9 stay g10 1 swap i8 i8", "bbbwwwbbw", 5),
        (
            Taraguchi,
            "h8 swap h9 swap j9 stay k11 swap l12 stay",
            "bwwbbwwbbw",
            5,
        ),
        (
            Taraguchi,
            "h8 stay h9 stay j9 stay k11 more a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a7",
            "bwwbbwwbbbbbbbbbbbw",
            5,
        ),
    ] {
        let opening = after(rule, words).unwrap();
        let by: String = opening
            .choices()
            .iter()
            .map(|(color, _)| &color.code()[..1])
            .collect();
        assert_eq!(
            (opening.step(), by.as_str(), opening.stones().len()),
            (None, colors, stones),
            "{words}"
        );
    }
}

#[test]
fn a_wrong_step_says_what_is_wrong() {
    for (rule, words, error) in [
        (Pro, "h9", OpeningError::OutOfZone(PlacementZone::Within(1))),
        (
            Pro,
            "h8 a1 j10",
            OpeningError::OutOfZone(PlacementZone::Outside(5)),
        ),
        (
            LongPro,
            "h8 a1 k11",
            OpeningError::OutOfZone(PlacementZone::Outside(7)),
        ),
        (
            Rif,
            "h8 h10",
            OpeningError::OutOfZone(PlacementZone::Within(3)),
        ),
        (Swap, "a1 b2 c3 more", OpeningError::WrongStep),
        (Swap2, "a1 b2 c3 d4", OpeningError::WrongStep),
        (Soosyrv, "h8 h9 i9 stay g10 9", OpeningError::WrongStep),
        (Rif, "h8 h9 i9 stay pass", OpeningError::WrongStep),
        (Rif, "h8 h9 i9 stay g10 i8 j10 a1", OpeningError::NotOffered),
    ] {
        assert_eq!(after(rule, words), Err(error), "{words}");
    }
}

#[test]
fn offers_that_mirror_each_other_are_refused_even_about_an_axis_off_the_centre() {
    for (four, offer, twin, other) in [
        ("h8 h9 h10 stay h7", "g9", "i9", "i8"),
        // The axis runs between the columns h and i.
        ("h8 h9 i8 stay i9", "g7", "j7", "j10"),
        // A half turn about the middle of the four.
        ("h8 h9 i10 stay i9", "g8", "j10", "j8"),
    ] {
        let first = Rule::Renju.parse_move(offer).unwrap();
        for again in [offer, twin] {
            assert_eq!(
                after(Rif, &format!("{four} {offer} {again}")),
                Err(OpeningError::SymmetricTo(first))
            );
        }
        assert_eq!(
            after(Rif, &format!("{four} {offer} {other}"))
                .unwrap()
                .step(),
            Some(OpeningStep::KeepOffer)
        );
    }
}
