//! Every sentence that a user reads, in each language. The sentences are in `resources/text/`.

mod coach;
mod engines;
mod errors;
mod game;
mod network;
mod opening;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub(crate) use game::{format_clock, format_date, format_stopwatch};

use crate::rules::Coded;

const ENGLISH: &str = include_str!("../../resources/text/en.ftl");
const CHINESE: &str = include_str!("../../resources/text/zh.ftl");

/// `say!(language, "key", name = value)`. A value is a number or text, and is never interpreted.
macro_rules! say {
    ($language:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.format(
            $key,
            &<fluent_bundle::FluentArgs>::from_iter::<[(&str, fluent_bundle::FluentValue); _]>(
                [$((stringify!($name), $value.into())),*],
            ),
        )
    };
}
pub(crate) use say;

/// Something that can be put into words.
pub(crate) trait Localize {
    fn localize(&self, language: Language) -> String;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Language {
    English,
    Chinese,
}

impl Coded for Language {
    const CODES: &[(Self, &str)] = &[(Self::English, "en"), (Self::Chinese, "zh")];
}

impl Language {
    /// The first of the user's languages that we have.
    pub fn from_system() -> Self {
        let known = |locale: String| Self::from_code(locale.split(['-', '_', '.']).next()?);
        sys_locale::get_locales()
            .find_map(known)
            .unwrap_or(Self::English)
    }

    /// The word for a choice, whose key is the `family` and the choice's code.
    pub fn name(self, family: &str, choice: impl Coded) -> String {
        say!(self, &format!("{family}-{}", choice.code()))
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
        type Bundle = LazyLock<FluentBundle<FluentResource>>;
        static EN: Bundle = LazyLock::new(|| Language::English.load_bundle(ENGLISH));
        static ZH: Bundle = LazyLock::new(|| Language::Chinese.load_bundle(CHINESE));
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
        bundle
            .add_resource(resource)
            .expect("no key is there twice");
        bundle
    }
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
        for line in source
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            key = line
                .split_once(" =")
                .filter(|_| !line.starts_with(' '))
                .map_or(key, |(k, _)| k);
            let variables = line
                .split('$')
                .skip(1)
                .filter_map(|rest| rest.split([' ', '}']).next());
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
            let mut splits = key
                .match_indices('-')
                .map(|(at, _)| (&key[..at], &key[at + 1..]));
            assert!(
                quoted(key) || splits.any(|(family, code)| quoted(family) && quoted(code)),
                "{key}"
            );
        }
        for call in code.split(concat!("say", "!(")).skip(1) {
            let argument = call.split(',').nth(1).unwrap_or_default().trim_start();
            let key = argument
                .strip_prefix('"')
                .and_then(|rest| rest.split('"').next());
            assert!(
                key.is_none_or(|key| key == "key" || keys.contains_key(key)),
                "{key:?}"
            );
        }
    }

    #[test]
    fn a_name_stays_text_whatever_it_looks_like() {
        for name in ["007", "{ $name }", "1.50"] {
            assert!(say!(Language::English, "same-names", name = name).contains(name));
        }
    }
}
