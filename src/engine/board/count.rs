//! A number of codes that may be an estimate.

use std::fmt;

/// A number of codes, counted or estimated. It prints as `256` or as `about 1.3 million`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Count {
    pub(crate) codes: u128,
    pub(crate) exact: bool,
}

impl Count {
    pub(in crate::engine) fn exactly(codes: u128) -> Self {
        Self { codes, exact: true }
    }

    /// An estimate, rounded to two significant digits because it is no more accurate than that.
    pub(in crate::engine) fn about(estimate: f64) -> Self {
        let codes = (estimate.round() as u128).max(1);
        let unit = 10_u128.pow(codes.ilog10().saturating_sub(1));
        Self { codes: (codes + unit / 2) / unit * unit, exact: false }
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let codes = self.codes;
        let in_units = |power: u32| (codes / 10_u128.pow(power - 1)) as f64 / 10.0;
        f.pad(&match codes.checked_ilog10() {
            _ if self.exact => codes.to_string(),
            None | Some(..6) => format!("about {codes}"),
            Some(..9) => format!("about {} million", in_units(6)),
            Some(..12) => format!("about {} billion", in_units(9)),
            Some(power) => format!("about {}e{power}", in_units(power)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_estimate_says_so_and_claims_two_digits() {
        assert_eq!(Count::exactly(1_234_567).to_string(), "1234567");
        for (estimate, shown) in [
            (0.2, "about 1"),
            (84_620.0, "about 85000"),
            (999_999.0, "about 1 million"),
            (1.26e6, "about 1.3 million"),
            (4.31e10, "about 43 billion"),
            (1.21e24, "about 1.2e24"),
        ] {
            assert_eq!(Count::about(estimate).to_string(), shown);
        }
    }
}
