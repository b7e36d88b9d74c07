//! The choices that a given book leads to, and what the built-in one promises.

use std::collections::BTreeSet;

use super::*;
use crate::rules::gomoku::NamedOpening;
use crate::rules::gomoku::opening::OpeningRule::{self, *};
use crate::rules::{Coded, Rule};

fn opening_after(rule: OpeningRule, words: &str) -> Opening {
    let mut opening = Opening::new(rule, &Position::start(Rule::Renju)).unwrap();
    for word in words.split_whitespace() {
        opening.choose(OpeningChoice::parse(word).unwrap()).unwrap();
    }
    opening
}

/// Every choice that is made with one of several seeds.
fn choices(book: &str, rule: OpeningRule, words: &str) -> String {
    let (book, opening) = (
        OpeningBook::parse(book).unwrap(),
        opening_after(rule, words),
    );
    let limits = Limits::fixed_nodes(500);
    let choose = |seed| Engine::new(seed).choose_with_book(&opening, &book, &limits);
    let all = BTreeSet::from_iter((0..12).map(|seed| choose(seed).unwrap().to_string()));
    Vec::from_iter(all).join(" ")
}

/// Ten fifth moves, from the best down in equal steps.
fn fifth_moves(moves: &str, best: i32, step: i32) -> String {
    let points = ["e4", "e5", "e6", "e7", "e8", "e9", "f4", "f5", "f6", "f7"];
    let rated = (0..)
        .zip(points)
        .map(|(rank, at)| format!(" {at}:{}", best - rank * step));
    format!("renju taraguchi-10 {moves}{}\n", String::from_iter(rated))
}

#[test]
fn without_a_book_it_takes_the_better_colour_and_keeps_the_worse_offer() {
    assert_eq!(choices("", Swap2, "h8 a1 i9"), "swap");
    assert_eq!(choices("", Swap2, "a1 h8 o15"), "stay");
    assert_eq!(choices("", Rif, "h8 h9 i9 stay g10 j10 a1"), "a1");
}

#[test]
fn without_a_book_its_first_stone_varies_by_more_than_a_mirror_image() {
    assert!(choices("", Swap2, "").split(' ').count() > 4);
}

#[test]
fn in_a_level_swap2_it_also_adds_two_stones() {
    let (book, searched) = (&OpeningBook::default(), None);
    let opening = opening_after(Swap2, "h8 h9 c3");
    let rated = OpeningMinimax { book, searched }.rated_choices(&opening, 0.49);
    assert!(rated.contains(&(OpeningChoice::More, 0.5)) && rated.len() == 3);
}

#[test]
fn in_taraguchi_it_offers_ten_good_moves_and_else_avoids_an_uneven_fifth() {
    let four = "h8 stay h9 stay i9 stay g10";
    let book = |best, step| fifth_moves("h8h9i9g10", best, step);
    assert_eq!(choices(&book(90, 2), Taraguchi, four), "more");
    assert_eq!(choices(&book(30, 2), Taraguchi, four), "swap");
    let placing = format!("{four} stay");
    assert_eq!(choices(&book(90, 10), Taraguchi, &placing), "e8");
    let offering = format!("{four} more e4");
    assert_eq!(choices(&book(90, 2), Taraguchi, &offering), "e5");
}

#[test]
fn it_declares_the_count_that_levels_and_finds_the_book_in_a_mirror() {
    let book = fifth_moves("h8h9i9g10", 90, 10);
    assert_eq!(choices(&book, Soosyrv, "h8 h9 g9 stay i10"), "5");
    assert_eq!(choices(&book, Yamaguchi, "h8 h7 i7"), "5");
    assert_eq!(choices(&book, Yamaguchi, "h8 h7 i7 2"), "swap");
    assert_eq!(choices(&book, Yamaguchi, "h8 h7 i7 8"), "stay");
    assert_eq!(choices(&book, Rif, "h8 h7 i7 stay"), "g6");
}

#[test]
fn it_opens_with_any_opening_that_is_level_under_the_rule() {
    let book = [("h8h9i9g10", 90), ("h8h9h10g10", 60), ("h8h9h7g10", 62)];
    let book = String::from_iter(book.map(|(moves, best)| fifth_moves(moves, best, 10)));
    assert_eq!(choices(&book, Rif, "h8 h9"), "h10 h7");
}

#[test]
fn it_plays_both_sides_of_every_rule_to_the_end_in_the_book_and_out_of_it() {
    let starts = [
        Position::start(Rule::Renju),
        Position::with_stones(9, "", "", Color::Black),
    ];
    for (rule, start) in OpeningRule::all().flat_map(|rule| starts.iter().map(move |it| (rule, it)))
    {
        let (mut opening, mut engine) = (Opening::new(rule, start).unwrap(), Engine::new(2));
        let limits = Limits::fixed_nodes(300);
        while let Some(choice) = engine.choose_in_opening(&opening, Skill::Master, &limits) {
            opening.choose(choice).unwrap();
        }
        assert_eq!(opening.step(), None);
    }
}

#[test]
fn the_built_in_book_has_every_opening_rule_and_every_named_opening() {
    let book = OpeningBook::built_in();
    for rule in OpeningRule::all() {
        let start = opening_after(rule, "");
        assert_ne!(book.moves(rule, start.position()), [], "{rule:?}");
    }
    for named in NamedOpening::all() {
        let mut opening = opening_after(Taraguchi, "");
        opening.place_named(named);
        assert!(book.moves(Rif, opening.position()).len() > 5, "{named}");
    }
}

#[test]
fn an_entry_is_read_as_it_is_written() {
    let mv = Rule::Caro.parse_move("j10").unwrap();
    let entry = BookEntry {
        rule: Rule::Caro,
        opening_rule: Swap2,
        moves: Rule::Caro.parse_moves("h8 c9").unwrap(),
        next: vec![RatedMove {
            mv,
            black_chance: 0.52,
        }],
    };
    let book = OpeningBook::parse(&entry.to_string()).unwrap();
    assert_eq!(
        book.moves(Swap, &Position::from_moves(Rule::Caro, "h8 c9")),
        entry.next
    );
}

#[test]
fn only_unlimited_chooses_with_the_network_of_full_strength() {
    let choices = |skill, network| {
        let start = Position::with_stones(9, "", "", Color::Black);
        let (mut opening, mut engine) = (Opening::new(Taraguchi, &start).unwrap(), Engine::new(2));
        engine.set_network(Network::strongest(network));
        let choose = || {
            let choice = engine.choose_in_opening(&opening, skill, &Limits::fixed_nodes(300))?;
            opening.choose(choice).unwrap();
            Some(choice)
        };
        Vec::from_iter(std::iter::from_fn(choose))
    };
    let is_same = |skill| choices(skill, Rule::Freestyle) == choices(skill, Rule::Renju);
    assert!(is_same(Skill::Master) && !is_same(Skill::Unlimited));
}
