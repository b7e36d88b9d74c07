//! Every sentence that a user reads, in each language. The sentences are in `resources/text/`.

mod coach;
mod engines;
mod errors;
mod game;
mod language;
mod learning;
mod network;
mod notices;
mod opening;
mod study;

pub(crate) use game::{format_clock, format_date_time, format_stopwatch};
pub(crate) use language::Language;

use crate::rules::Coded;

/// Formats a localized message: `say!(language, "key", name = value)`, or just `name` for a
/// variable of that name. A value is a number or text, and is never interpreted.
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($language:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $language.format(
            $key,
            &<fluent_bundle::FluentArgs>::from_iter::<[(&str, fluent_bundle::FluentValue); _]>(
                [$((stringify!($name), $crate::text::say!(@value $name $($value)?).into())),*],
            ),
        )
    };
}
pub(crate) use say;

/// A value that can be described in the user's language.
pub(crate) trait Localize {
    fn localize(&self, language: Language) -> String;
}

impl Language {
    /// The localized name of an enum value, whose key is `<family>-<code>`.
    pub fn name(self, family: &str, choice: impl Coded) -> String {
        say!(self, &message_key(family, choice.code()))
    }
}

fn message_key(family: &str, code: &str) -> String {
    format!("{family}-{code}")
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;

    /// Each key with the variables that its sentence uses.
    fn keys(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut keys = BTreeMap::<_, BTreeSet<_>>::new();
        let mut key = "";
        let is_message = |line: &&str| !line.is_empty() && !line.starts_with('#');
        for line in source.lines().filter(is_message) {
            if !line.starts_with(' ') {
                key = line.split_once(" =").map_or(key, |(key, _)| key);
            }
            let after_dollars = line.split('$').skip(1);
            let variables = after_dollars.filter_map(|rest| rest.split([' ', '}']).next());
            keys.entry(key).or_default().extend(variables);
        }
        keys
    }

    fn sources(folder: &Path) -> String {
        let read = |entry: std::io::Result<std::fs::DirEntry>| match entry.unwrap().path() {
            path if path.is_dir() => sources(&path),
            path => std::fs::read_to_string(path).unwrap(),
        };
        folder.read_dir().unwrap().map(read).collect()
    }

    #[test]
    fn every_language_has_the_same_sentences_with_the_same_variables() {
        let english = keys(Language::English.source());
        for language in Language::all() {
            let own = keys(language.source());
            for key in english.keys().chain(own.keys()) {
                assert_eq!(english.get(key), own.get(key), "{language:?}: {key}");
                assert!(language.bundle().has_message(key), "{language:?}: {key}");
            }
        }
        assert_eq!(say!(Language::Chinese, "color-black"), "黑方");
    }

    #[test]
    fn every_sentence_is_used_and_every_one_that_is_used_exists() {
        let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let keys = keys(Language::English.source());
        let quoted = |text: &str| code.contains(&format!("\"{text}\""));
        for key in keys.keys() {
            let is_composed = |(at, _): (usize, _)| quoted(&key[..at]) && quoted(&key[at + 1..]);
            let is_used = quoted(key) || key.match_indices('-').any(is_composed);
            assert!(is_used, "{key}");
        }
        for call in code.split(concat!("say", "!(")).skip(1) {
            let argument = call.split(',').nth(1).unwrap_or_default().trim_start();
            if let Some((key, _)) = argument.strip_prefix('"').and_then(|s| s.split_once('"')) {
                assert!(key == "key" || keys.contains_key(key), "{key}");
            }
        }
    }

    #[test]
    fn a_name_stays_text_whatever_it_looks_like() {
        for name in ["007", "{ $name }", "1.50"] {
            assert!(say!(Language::English, "same-names", name).contains(name));
        }
    }
}
