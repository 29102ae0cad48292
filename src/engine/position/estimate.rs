//! Estimates the guesses that a set of codes needs, from the set's size alone.

use crate::engine::{board::Rules, kernel::Split};

/// The extra guesses per code that a large set needs when it grows by one nat, a factor of e.
pub(in crate::engine) const GUESSES_PER_NAT: f64 = 0.4;
/// One guess can tell nearly all codes apart in a set of up to this fraction of the board's number
/// of losing scores. The curve bends at that size.
const KNEE: f64 = 0.32;
/// The number of losing scores with six holes. A wider board's extra scores are too rare to help.
const USEFUL_SCORES: usize = 26;

/// The total guesses that a typical set of `size` codes needs. That is `2·size − 1` while one guess
/// can tell them all apart, and beyond that each code adds a logarithmic term.
///
/// The constants were chosen by playing `5x7`, `7x4`, `9x3` and `13x2` in full. Halving or doubling
/// the knee moves those totals by up to 0.3%, and a slope that is a quarter higher or lower adds up
/// to 1%.
///
/// The logarithm comes from `libm` because, unlike the platform's, it rounds the same everywhere.
pub(in crate::engine) fn estimate(size: f64, rules: Rules) -> f64 {
    let knee = KNEE * Split::most_losing_parts(rules).clamp(2, USEFUL_SCORES) as f64;
    let crowding = (size - 2.0).max(0.0) / knee;
    (2.0 * size - 1.0).max(0.0) + GUESSES_PER_NAT / 2.0 * size * libm::log1p(crowding * crowding)
}
