//! Each opening rule, as a list of small steps.

use crate::rules::Color::{self, Black, White};
use crate::rules::coded_enum;

coded_enum! {
    /// A way to begin a game that takes away black's advantage.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub(crate) enum OpeningRule {
        Pro = "pro",
        LongPro = "long-pro",
        Swap = "swap",
        Swap2 = "swap2",
        Rif = "rif",
        Yamaguchi = "yamaguchi",
        Soosyrv = "soosyrv-8",
        Taraguchi = "taraguchi-10",
    }
}

/// One step, taken by the player who then holds its colour. The stones placed alternate in colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OpeningStep {
    Place(Color, PlacementZone),
    /// Swap colours, stay, or take the alternative script if there is one.
    Swap(Color, Option<&'static [OpeningStep]>),
    /// Declare how many fifth moves black must offer.
    DeclareCount(Color),
    /// Black offers this many fifth moves, or with `None` the declared number.
    Offer(Option<u8>),
    /// White keeps one of the offered moves.
    KeepOffer,
}

/// Where a stone may go. The number is the side of a square around the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlacementZone {
    Anywhere,
    Within(u8),
    Outside(u8),
}

impl OpeningStep {
    pub fn acting_color(self) -> Color {
        match self {
            Self::Place(color, _) | Self::Swap(color, _) | Self::DeclareCount(color) => color,
            Self::Offer(_) => Black,
            Self::KeepOffer => White,
        }
    }
}

impl OpeningRule {
    /// Whether the first three stones must make one of Renju's 26 openings.
    pub fn has_named_openings(self) -> bool {
        matches!(
            self,
            Self::Rif | Self::Yamaguchi | Self::Soosyrv | Self::Taraguchi
        )
    }

    pub(super) fn steps(self) -> &'static [OpeningStep] {
        use OpeningStep::*;
        use PlacementZone::*;
        const CENTRE: OpeningStep = Place(Black, Within(1));
        /// The first three stones make one of the 26 openings.
        const SECOND: OpeningStep = Place(Black, Within(3));
        const THIRD: OpeningStep = Place(Black, Within(5));
        const BLACK_PLACES: OpeningStep = Place(Black, Anywhere);
        const WHITE_PLACES: OpeningStep = Place(White, Anywhere);
        const BLACK_SWAPS: OpeningStep = Swap(Black, None);
        const WHITE_SWAPS: OpeningStep = Swap(White, None);
        match self {
            Self::Pro => &[CENTRE, WHITE_PLACES, Place(Black, Outside(5))],
            Self::LongPro => &[CENTRE, WHITE_PLACES, Place(Black, Outside(7))],
            Self::Swap => &[BLACK_PLACES, BLACK_PLACES, BLACK_PLACES, WHITE_SWAPS],
            Self::Swap2 => &[
                BLACK_PLACES,
                BLACK_PLACES,
                BLACK_PLACES,
                Swap(White, Some(&[WHITE_PLACES, WHITE_PLACES, BLACK_SWAPS])),
            ],
            Self::Rif => &[
                CENTRE,
                SECOND,
                THIRD,
                WHITE_SWAPS,
                WHITE_PLACES,
                Offer(Some(2)),
                KeepOffer,
            ],
            Self::Yamaguchi => &[
                CENTRE,
                SECOND,
                THIRD,
                DeclareCount(Black),
                WHITE_SWAPS,
                WHITE_PLACES,
                Offer(None),
                KeepOffer,
            ],
            Self::Soosyrv => &[
                CENTRE,
                SECOND,
                THIRD,
                WHITE_SWAPS,
                WHITE_PLACES,
                DeclareCount(White),
                BLACK_SWAPS,
                Offer(None),
                KeepOffer,
            ],
            Self::Taraguchi => &[
                CENTRE,
                WHITE_SWAPS,
                Place(White, Within(3)),
                BLACK_SWAPS,
                THIRD,
                WHITE_SWAPS,
                Place(White, Within(7)),
                Swap(Black, Some(&[Offer(Some(10)), KeepOffer])),
                Place(Black, Within(9)),
                WHITE_SWAPS,
            ],
        }
    }
}
