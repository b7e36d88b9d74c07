//! The stable words by which files, flags and JSON name a choice.

/// A small set of choices, each with a lower-case code that never changes.
pub(crate) trait Coded: Copy + PartialEq + 'static {
    const CODES: &'static [(Self, &'static str)];

    fn all() -> impl Iterator<Item = Self> {
        Self::CODES.iter().map(|&(choice, _)| choice)
    }

    fn code(self) -> &'static str {
        let entry = Self::CODES.iter().find(|(choice, _)| *choice == self);
        entry.expect("every choice is listed with its code").1
    }

    fn from_code(code: &str) -> Option<Self> {
        let mut entries = Self::CODES.iter();
        let entry = entries.find(|(_, known)| known.eq_ignore_ascii_case(code));
        entry.map(|&(choice, _)| choice)
    }
}
