//! Each opening rule, played through.

use super::OpeningError::*;
use super::OpeningRule::*;
use super::PlacementZone::*;
use super::*;
use crate::rules::Coded;

fn after(rule: OpeningRule, words: &str) -> Result<Opening, OpeningError> {
    let mut opening = Opening::new(rule, &Position::start(Rule::Renju)).unwrap();
    for word in words.split(' ') {
        opening.choose(OpeningChoice::parse(word).unwrap())?;
    }
    Ok(opening)
}

#[test]
fn each_rule_has_its_steps_and_gives_them_to_the_right_colours() {
    let check = |rule, words: &str, colors: &str, stones: usize| {
        let opening = after(rule, words).unwrap();
        let initial = |(color, _): &(Color, _)| &color.code()[..1];
        let by: String = opening.choices().iter().map(initial).collect();
        assert_eq!((opening.step(), by.as_str()), (None, colors), "{words}");
        assert_eq!(opening.stones().len(), stones, "{words}");
    };
    check(Pro, "h8 a1 k8", "bwb", 3);
    check(LongPro, "h8 a1 l8", "bwb", 3);
    check(Swap, "a1 b2 c3 swap", "bbbw", 3);
    check(Swap2, "a1 b2 c3 stay", "bbbw", 3);
    check(Swap2, "a1 b2 c3 more d4 e5 swap", "bbbwwwb", 5);
    check(Rif, "h8 h9 i9 swap g10 i8 j10 j10", "bbbwwbbw", 5);
    check(Soosyrv, "h8 h9 i9 stay g10 1 swap i8 i8", "bbbwwwbbw", 5);
    let three_offers = "h8 h9 i9 3 stay g10 i8 j10 a1 a1";
    check(Yamaguchi, three_offers, "bbbbwwbbbw", 5);
    let with_swaps = "h8 swap h9 swap j9 stay k11 swap l12 stay";
    check(Taraguchi, with_swaps, "bwwbbwwbbw", 5);
    let ten_offers = "h8 stay h9 stay j9 stay k11 more a1 a2 a3 a4 a5 a6 a7 a8 a9 a10 a7";
    check(Taraguchi, ten_offers, "bwwbbwwbbbbbbbbbbbw", 5);
}

#[test]
fn a_wrong_step_says_what_is_wrong() {
    for (rule, words, error) in [
        (Pro, "h9", OutOfZone(Within(1))),
        (Pro, "h8 a1 j10", OutOfZone(Outside(5))),
        (LongPro, "h8 a1 k11", OutOfZone(Outside(7))),
        (Rif, "h8 h10", OutOfZone(Within(3))),
        (Swap, "a1 b2 c3 more", WrongStep),
        (Swap2, "a1 b2 c3 d4", WrongStep),
        (Soosyrv, "h8 h9 i9 stay g10 9", WrongStep),
        (Rif, "h8 h9 i9 stay pass", WrongStep),
        (Rif, "h8 h9 i9 stay g10 i8 j10 a1", NotOffered),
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
        let step_after =
            |second| after(Rif, &format!("{four} {offer} {second}")).map(|opening| opening.step());
        assert_eq!(step_after(offer), Err(SymmetricTo(first)));
        assert_eq!(step_after(twin), Err(SymmetricTo(first)));
        assert_eq!(step_after(other), Ok(Some(OpeningStep::KeepOffer)));
    }
}
