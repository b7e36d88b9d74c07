//! The table of languages, and the choice among them.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use unic_langid::LanguageIdentifier;

use crate::rules::{Coded, coded_enum};

macro_rules! languages {
    ($($variant:ident = $code:literal, $locale:literal, $region:expr;)*) => {
        coded_enum! {
            #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
            pub(crate) enum Language { $($variant = $code,)* }
        }

        const ROWS: &[LanguageRow] = &[$(LanguageRow {
            locale: $locale,
            region: $region,
            source: include_str!(concat!("../../resources/text/", $code, ".ftl")),
        },)*];
    };
}

// A language is a row here (its code, locale and region) and the file `resources/text/<code>.ftl`.
languages! {
    English = "en", "en", None;
    Chinese = "zh", "zh-CN", Some("cn");
    TraditionalChinese = "zh-tw", "zh-TW", Some("tw");
    Japanese = "ja", "ja", Some("jp");
    Russian = "ru", "ru", Some("ru");
}

struct LanguageRow {
    /// Selects the plural rules, and the forms of Chinese characters.
    locale: &'static str,
    /// The region whose encodings this language's files most likely have.
    region: Option<&'static str>,
    source: &'static str,
}

impl Language {
    pub const COUNT: usize = ROWS.len();

    pub fn from_system() -> Self {
        Self::negotiate(sys_locale::get_locales())
    }

    /// The first of the user's locales whose language and script we have, or else English.
    pub(super) fn negotiate(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let language_and_script = |locale: &str| {
            let mut id: LanguageIdentifier = locale.parse().ok()?;
            id.maximize();
            Some((id.language, id.script))
        };
        let known = |locale: &str| {
            let wanted = language_and_script(locale)?;
            Self::all().find(|language| language_and_script(language.locale()) == Some(wanted))
        };
        let mut locales = locales.into_iter();
        locales
            .find_map(|locale| known(locale.as_ref()))
            .unwrap_or(Self::English)
    }

    pub fn locale(self) -> &'static str {
        ROWS[self as usize].locale
    }

    pub fn region(self) -> Option<&'static str> {
        ROWS[self as usize].region
    }

    pub(super) fn source(self) -> &'static str {
        ROWS[self as usize].source
    }

    /// A sentence that this language lacks is given in English.
    pub fn format(self, key: &str, args: &FluentArgs) -> String {
        let mut errors = Vec::new();
        let text = [self, Self::English].into_iter().find_map(|language| {
            let bundle = language.bundle();
            let pattern = bundle.get_message(key)?.value()?;
            Some(bundle.format_pattern(pattern, Some(args), &mut errors))
        });
        debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
        text.map_or_else(|| key.into(), Into::into)
    }

    pub(super) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::COUNT] =
            [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(self.locale().parse().into_iter().collect());
            // All the languages run left to right, and terminals would print the isolating marks.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source().into());
            bundle
                .add_resource(resource.expect("the sentences are tested"))
                .expect("the keys are unique");
            bundle
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Language::*;
    use super::*;
    use crate::text::say;

    #[test]
    fn the_first_locale_with_a_known_language_and_script_wins() {
        for (locales, expected) in [
            ("zh-CN", Chinese),
            ("zh-SG", Chinese),
            ("zh-Hans-HK", Chinese),
            ("zh-TW", TraditionalChinese),
            ("zh-HK", TraditionalChinese),
            ("ja-JP", Japanese),
            ("kk-KZ ru-RU en-US", Russian),
            ("en-GB ru-RU", English),
            ("de-DE C", English),
        ] {
            assert_eq!(
                Language::negotiate(locales.split(' ')),
                expected,
                "{locales}"
            );
        }
    }

    #[test]
    fn a_count_takes_its_languages_plural() {
        let moves = [1, 2, 5, 11, 21].map(|count| say!(Russian, "moves-count", count));
        assert_eq!(moves, ["1 ход", "2 хода", "5 ходов", "11 ходов", "21 ход"]);
    }
}
