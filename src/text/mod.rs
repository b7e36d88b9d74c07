//! Every sentence that a user reads, in each language. The sentences are in `resources/text/`.

mod coach;
mod engines;
mod errors;
mod game;
mod network;
mod notices;
mod opening;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub(crate) use game::{format_clock, format_date_time, format_stopwatch};

use crate::rules::{Coded, coded_enum};

const ENGLISH: &str = concat!(
    include_str!("../../resources/text/en.ftl"),
    include_str!("../../resources/text/en-review.ftl"),
    include_str!("../../resources/text/en-learning.ftl"),
);
const CHINESE: &str = concat!(
    include_str!("../../resources/text/zh.ftl"),
    include_str!("../../resources/text/zh-review.ftl"),
    include_str!("../../resources/text/zh-learning.ftl"),
);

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

coded_enum! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub(crate) enum Language {
        English = "en",
        Chinese = "zh",
    }
}

impl Language {
    /// The first of the user's languages that we have.
    pub fn from_system() -> Self {
        let known = |locale: String| Self::from_code(locale.split(['-', '_', '.']).next()?);
        sys_locale::get_locales()
            .find_map(known)
            .unwrap_or(Self::English)
    }

    /// The localized name of an enum value, whose key is `<family>-<code>`.
    pub fn name(self, family: &str, choice: impl Coded) -> String {
        say!(self, &message_key(family, choice))
    }

    pub fn format(self, key: &str, args: &FluentArgs) -> String {
        let bundle = self.bundle();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(args), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
        text.map_or_else(|| key.into(), Into::into)
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        type LazyBundle = LazyLock<FluentBundle<FluentResource>>;
        static EN: LazyBundle = LazyLock::new(|| Language::English.load_bundle(ENGLISH));
        static ZH: LazyBundle = LazyLock::new(|| Language::Chinese.load_bundle(CHINESE));
        match self {
            Self::English => &EN,
            Self::Chinese => &ZH,
        }
    }

    fn load_bundle(self, source: &str) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
        // Both languages run left to right, and terminals would print the isolating marks.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source.into()).expect("the sentences are tested");
        bundle.add_resource(resource).expect("the keys are unique");
        bundle
    }
}

fn message_key(family: &str, choice: impl Coded) -> String {
    format!("{family}-{}", choice.code())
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
    fn both_languages_have_the_same_sentences_with_the_same_variables() {
        assert_eq!(keys(ENGLISH), keys(CHINESE));
        assert_eq!(say!(Language::Chinese, "color-black"), "黑方");
    }

    #[test]
    fn every_sentence_is_used_and_every_one_that_is_used_exists() {
        let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let keys = keys(ENGLISH);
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
