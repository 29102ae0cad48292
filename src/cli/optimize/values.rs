//! Parsers for the flag values that only `optimize` takes.

use std::num::NonZeroU32;

use crate::engine::search::Shard;

/// The smallest `--memory`. With less, the transposition table could hold almost nothing.
const LEAST_MEMORY: u64 = 1 << 20;

pub(super) fn parse_shard(text: &str) -> Result<Shard, &'static str> {
    let numbers = text.split_once('/').and_then(|(number, count)| {
        Some((number.trim().parse::<NonZeroU32>().ok()?, count.trim().parse().ok()?))
    });
    (numbers.filter(|(number, count)| number <= count))
        .map(|(number, count)| Shard { index: number.get() - 1, count })
        .ok_or("give I/N, such as 1/8, with I from 1 to N")
}

/// Parses a size into bytes. Units such as `M`, `MB` and `MiB` all mean powers of 1024.
pub(super) fn parse_memory(text: &str) -> Result<usize, &'static str> {
    match parse_size::Config::new().with_binary().parse_size(text.trim()) {
        Ok(bytes @ LEAST_MEMORY..) => Ok(usize::try_from(bytes).unwrap_or(usize::MAX)),
        Ok(_) => Err("the table needs at least 1M; give a size such as 500M or 8G"),
        Err(_) => Err("give a size such as 500M or 8G"),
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
