//! What was assumed in reading a file.

use encoding_rs::Encoding;

use super::{Language, Localize, say};
use crate::record::encoding::ENCODINGS;
use crate::record::{ReadNotice, printable};

impl Localize for ReadNotice {
    fn localize(&self, language: Language) -> String {
        let excerpt = |text: &str| String::from_iter(printable(text).chars().take(24));
        match self {
            &Self::RuleAssumed(rule) => say!(
                language,
                "assumed-rule",
                rule = language.name("variant", rule)
            ),
            Self::UnknownRule(name, rule) => {
                say!(
                    language,
                    "unknown-rule",
                    name = excerpt(name),
                    rule = language.name("variant", *rule)
                )
            }
            Self::UnknownResult(text) => say!(language, "unknown-result", text = excerpt(text)),
            Self::Encoding(encoding) => say!(language, "read-as", encoding = encoding.name()),
            Self::BadText(encoding) => say!(language, "bad-text", encoding = encoding.name()),
            &Self::PairsAsOffsets(size) => say!(language, "pairs-as-offsets", size),
            &Self::PairsFromCorner(size) => say!(language, "pairs-from-corner", size),
        }
    }
}

impl Language {
    /// Such as `Russian (windows-1251)`.
    pub fn encoding_name(self, encoding: &'static Encoding) -> String {
        let region = ENCODINGS.into_iter().find(|&(known, _)| known == encoding);
        match region.and_then(|(_, region)| region) {
            Some(region) => say!(
                self,
                &["encoding", region].join("-"),
                name = encoding.name()
            ),
            None => encoding.name().into(),
        }
    }
}
