//! The stable codes by which files, flags and JSON name the variants of an enum.

/// An enum whose variants each have a lower-case code that never changes.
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

/// Declares an enum and implements [`Coded`] for it. Each variant is written `Name = "code"`.
macro_rules! coded_enum {
    ($(#[$meta:meta])* $vis:vis enum $name:ident {
        $($(#[$variant_meta:meta])* $variant:ident = $code:literal,)*
    }) => {
        $(#[$meta])*
        $vis enum $name {
            $($(#[$variant_meta])* $variant,)*
        }

        impl $crate::rules::Coded for $name {
            const CODES: &[(Self, &str)] = &[$((Self::$variant, $code)),*];
        }
    };
}
pub(crate) use coded_enum;
