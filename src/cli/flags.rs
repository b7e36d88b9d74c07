//! Parsers for the values of flags.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};

use super::to_strings;
use crate::engine::MAX_THREADS;
use crate::record::{PlayerName, Skill};
use crate::rules::gomoku::NamedOpening;
use crate::rules::{Coded, Rule};
use crate::text::{Language, say};

/// Parses a [`Coded`] value from its code.
pub(super) fn coded_parser<T: Coded + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let codes = PossibleValuesParser::new(T::CODES.iter().map(|&(_, code)| code));
    codes.try_map(|code| T::from_code(&code).ok_or("unknown"))
}

pub(super) fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| *seconds <= 1e6);
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("expected a number of seconds from 0 to 1000000")
}

pub(super) fn parse_named_opening(code: &str) -> Result<NamedOpening, &'static str> {
    NamedOpening::parse(code).ok_or("expected D1 to D13, or I1 to I13")
}

pub(super) fn parse_name(text: &str) -> Result<PlayerName, String> {
    let max = PlayerName::MAX_CHARS;
    let name = PlayerName::new(text).filter(|name| name.as_str().chars().count() <= max);
    name.ok_or_else(|| format!("a name has 1 to {max} characters"))
}

pub(super) fn count_parser() -> RangedU64ValueParser<usize> {
    (1..=10_000_000).into()
}

pub(super) fn threads_parser() -> RangedU64ValueParser<usize> {
    (1..=MAX_THREADS as u64).into()
}

/// The error for a value that is neither a skill nor one of the `others`.
pub(super) fn unknown_skill_message(others: &str) -> String {
    let skills = to_strings(Skill::all().map(Skill::code)).join(", ");
    format!("expected {others} or one of {skills}")
}

/// Checks that `skill` is available under `rule`.
pub(super) fn check_skill_available(
    skill: Skill,
    rule: Rule,
    language: Language,
) -> Result<(), String> {
    if Skill::available(rule).contains(&skill) {
        return Ok(());
    }
    let skills = to_strings(Skill::available(rule).iter().map(|skill| skill.code()));
    Err(say!(
        language,
        "no-such-skill",
        game = language.name("rule", rule),
        skill = skill.code(),
        skills = skills.join(", ")
    ))
}
