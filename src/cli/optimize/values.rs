//! The values that only `optimize` reads.

use std::{num::NonZeroU32, str::FromStr};

use crate::engine::search::Shard;

/// With less, the table could hold next to nothing.
const LEAST_MEMORY: f64 = (1 << 20) as f64;

/// The value of `--max-guesses`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
pub(super) enum MaxGuesses {
    Count(NonZeroU32),
    #[display("least")]
    Least,
}

impl MaxGuesses {
    pub(super) fn count(self) -> Option<usize> {
        match self {
            Self::Count(guesses) => Some(guesses.get() as usize),
            Self::Least => None,
        }
    }
}

impl FromStr for MaxGuesses {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("least") {
            return Ok(Self::Least);
        }
        text.trim().parse().map(Self::Count).map_err(|_| "give a number from 1 up, or least")
    }
}

pub(super) fn parse_shard(text: &str) -> Result<Shard, &'static str> {
    let numbers = text.split_once('/').and_then(|(number, count)| {
        Some((number.trim().parse::<NonZeroU32>().ok()?, count.trim().parse().ok()?))
    });
    (numbers.filter(|(number, count)| number <= count))
        .map(|(number, count)| Shard { index: number.get() - 1, count })
        .ok_or("give I/N, such as 1/8, with I from 1 to N")
}

/// Bytes, from a number and a unit such as `M`, `MB` or `MiB`, all in powers of 1024.
pub(super) fn parse_memory(text: &str) -> Result<usize, &'static str> {
    const FORM: &str = "give a size such as 500M or 8G";
    let text = text.trim().to_ascii_lowercase();
    let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let power = match &text[number.len()..] {
        "" | "b" => 0,
        "k" | "kb" | "kib" => 1,
        "m" | "mb" | "mib" => 2,
        "g" | "gb" | "gib" => 3,
        "t" | "tb" | "tib" => 4,
        _ => return Err(FORM),
    };
    let bytes = number.trim().parse::<f64>().map_err(|_| FORM)? * 1024_f64.powi(power);
    if bytes >= LEAST_MEMORY {
        Ok(bytes as usize)
    } else {
        Err("the table needs at least 1M; give a size such as 500M or 8G")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_other_tools_write_them() {
        for text in ["1536M", "1.5g", " 1.5 GiB", "1536MB", "1572864k", "1610612736"] {
            assert_eq!(parse_memory(text), Ok(1536 << 20), "{text}");
        }
        for text in ["", "G", "512", "-1G", "nan", "inf", "1,5G", "2 lots", "１G"] {
            assert!(parse_memory(text).is_err(), "{text}");
        }
    }

    #[test]
    fn shards_count_from_one() {
        assert_eq!(parse_shard("3/3").map(|shard| (shard.index, shard.count.get())), Ok((2, 3)));
        for text in ["0/3", "4/3", "1/0", "1", "1/2/3", "-1/2", "1/99999999999"] {
            assert!(parse_shard(text).is_err(), "{text}");
        }
    }
}
