//! Rules and results as people and other programs write them.

use super::{ReadNotice, Record};
use crate::rules::{Coded, Color, DrawBy, Outcome, Rule, WinBy};

/// Renju's opening rules go by these words, wherever they stand in a name.
const RENJU_NAMES: [&str; 22] = [
    "renju",
    "soos",
    "taraguchi",
    "yamaguchi",
    "yamasyrv",
    "sakata",
    "tarannikov",
    "jonsson",
    "lianhuan",
    "swap-5",
    "рэндзю",
    "рендзю",
    "렌주",
    "连珠",
    "連珠",
    "有禁",
    "禁手",
    "五手两打",
    "五手兩打",
    "索索夫",
    "塔拉",
    "山口",
];

/// Parses a name for a rule, or Gomocup's rule number.
pub(super) fn parse_rule_name(name: &str) -> Option<Rule> {
    let name = name.trim().to_lowercase();
    let contains_any = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
    let has_word = |word| {
        name.split(|c: char| !c.is_alphabetic())
            .any(|own| own == word)
    };
    Some(match name.as_str() {
        "0" => Rule::Freestyle,
        "1" => Rule::Standard,
        "2" | "4" => Rule::Renju,
        "8" | "9" => Rule::Caro,
        // RenjuNet's names for Gomoku under an opening rule.
        _ if name.starts_with("gomoku - ") => Rule::Standard,
        _ if contains_any(&["无禁", "無禁", "没有禁", "沒有禁", "不禁"]) => {
            Rule::Freestyle
        }
        _ if contains_any(&RENJU_NAMES) || has_word("rif") || name == "classic" => Rule::Renju,
        _ if ["free", "freestyle", "fastgame"].into_iter().any(has_word) => Rule::Freestyle,
        _ if has_word("caro") => Rule::Caro,
        _ if contains_any(&["standard", "swap2", "标准", "標準"]) => Rule::Standard,
        _ => return None,
    })
}

pub(super) fn parse_result(text: &str) -> Option<Outcome> {
    let upper = text.to_uppercase();
    let compact = upper
        .replace(char::is_whitespace, "")
        .replace([':', '：', '–', '—'], "-")
        .replace(',', ".");
    let (side, cause) = compact.split_once('+').unwrap_or((&compact, ""));
    let draw = Some(Outcome::Draw(DrawBy::Unknown));
    let mut words = upper.split(|c: char| !c.is_alphabetic());
    let winner = match side {
        "0" | "D" | "=" | "1/2" | "1/2-1/2" | "0.5-0.5" | "½-½" => return draw,
        _ if words.any(|word| ["DRAW", "DRAWN", "JIGO", "НИЧЬЯ"].contains(&word)) => {
            return draw;
        }
        "B" | "BLACK" | "1-0" => Color::Black,
        "W" | "WHITE" | "0-1" => Color::White,
        _ => match winner_in_words(&upper) {
            Some(winner) => winner,
            None => {
                return draw.filter(|_| {
                    ["和", "平局", "満局", "무승부"]
                        .iter()
                        .any(|word| upper.contains(word))
                });
            }
        },
    };
    let cause = match cause.chars().next() {
        Some('R') => WinBy::Resignation,
        Some('T') => WinBy::Time,
        _ => WinBy::Unknown,
    };
    Some(Outcome::Win(winner, cause))
}

/// The colour that is named last before the word for winning, as in "Black resigned, White wins".
fn winner_in_words(text: &str) -> Option<Color> {
    let before = &text[..["胜", "勝", "승", "WIN", "WON"]
        .iter()
        .filter_map(|word| text.find(word))
        .min()?];
    let last_of = |names: &[&str]| names.iter().filter_map(|name| before.rfind(name)).max();
    let black = last_of(&["黑", "黒", "先手", "흑", "BLACK"]);
    let white = last_of(&["白", "后手", "後手", "백", "WHITE"]);
    (black != white).then_some(if black > white {
        Color::Black
    } else {
        Color::White
    })
}

/// The value of SGF's `RE`.
pub(super) fn result_text(outcome: Outcome) -> String {
    let Outcome::Win(winner, cause) = outcome else {
        return "0".into();
    };
    let cause = match cause {
        WinBy::Resignation => "R",
        WinBy::Time => "T",
        _ => "",
    };
    format!("{}+{cause}", winner.code()[..1].to_uppercase())
}

impl Record {
    /// Sets the result that a file states. The board's own result stays if it has the same winner.
    pub(crate) fn with_stated_result(mut self, stated: Option<Outcome>) -> Self {
        if stated.is_some() && stated.map(Outcome::winner) != self.outcome.map(Outcome::winner) {
            self.outcome = stated;
        }
        self.metadata.had_result |= self.outcome.is_some();
        self
    }

    /// For a file that names no rule: changes to one that agrees with the stated result, if the
    /// assumed one would reverse it.
    pub(super) fn with_assumed_rule(mut self, stated: Option<Outcome>) -> Self {
        let agrees =
            |record: &Self| record.outcome.map(Outcome::winner) == stated.map(Outcome::winner);
        if stated.is_some() && self.outcome.is_some() && !agrees(&self) {
            let rules = [Rule::Renju, Rule::Standard, Rule::Freestyle, Rule::Caro];
            let others = rules.into_iter().filter_map(|rule| self.with_rule(rule));
            let possible = others.filter(|other| other.outcome.is_none() || agrees(other));
            self = possible.min_by_key(|other| !agrees(other)).unwrap_or(self);
        }
        self.notices
            .0
            .push(ReadNotice::RuleAssumed(self.start.rule()));
        self.with_stated_result(stated)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rule_names_are_understood() {
        for (rule, names) in [
            (
                Some(Rule::Renju),
                "Classic|Free Renju|Swap-5 free|Рэндзю|禁手|RIF rule|Yamasyrv-8|4",
            ),
            (
                Some(Rule::Renju),
                "Swap gomoku + Taraguchi-10|五手两打|LianHuan",
            ),
            (
                Some(Rule::Standard),
                "Gomoku - Swap 2|Gomoku - Free|Standard1",
            ),
            (Some(Rule::Freestyle), "无禁手|没有禁手|Freestyle2|free"),
            (None, "Japanese|Classic Gomoku|Griffin|Caroline|Freedom|"),
        ] {
            for name in names.split('|') {
                assert_eq!(parse_rule_name(name), rule, "{name}");
            }
        }
    }

    #[test]
    fn results_are_understood() {
        for (code, texts) in [
            (
                Some("black"),
                "B+|b+Resign|1:0|B|Black|黑中盘胜|先手胜|Black wins",
            ),
            (
                Some("white"),
                "W+1|0 : 1|White|后手胜|黑方禁手，白方胜|Black resigned, White wins|0–1",
            ),
            (Some("draw"), "0|B+Draw|W+Draw|1/2-1/2|0.5-0.5|平局|和棋"),
            (None, "?|Void|Bo|黑|White withdraws|"),
        ] {
            for text in texts.split('|') {
                assert_eq!(parse_result(text).map(Outcome::result_code), code, "{text}");
            }
        }
    }
}
