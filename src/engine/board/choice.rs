//! Enums whose values are parsed from names and printed as names.

use std::{iter::Copied, slice::Iter};

/// An enum whose values have the same names in flags, files and the options.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn all() -> Copied<Iter<'static, Self>> {
        Self::ALL.iter().copied()
    }

    /// The value with this name, ignoring case. The error message lists the valid names.
    fn named(text: &str) -> Result<Self, String> {
        Self::all().find(|value| value.name().eq_ignore_ascii_case(text)).ok_or_else(|| {
            format!("the choices are {}", Vec::from_iter(Self::all().map(Self::name)).join(", "))
        })
    }
}

/// Declares an enum that implements [`Choice`] and is serialized by the names of its values.
macro_rules! choice {
    ($(#[$meta:meta])* $type:ident { $($(#[$doc:meta])* $variant:ident = $name:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[cfg_attr(feature = "programs", derive(serde::Serialize, serde::Deserialize))]
        pub(crate) enum $type {
            $($(#[$doc])* #[cfg_attr(feature = "programs", serde(rename = $name))] $variant,)+
        }

        impl $crate::engine::board::Choice for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }
    };
}
pub(crate) use choice;
