//! A short code that carries a number to a friend, with the sender's own game on it.
//! `docs/stored-files.md` has the format.

#[cfg(test)]
mod tests;

use std::{fmt, str::FromStr, sync::LazyLock};

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};
use crc::{CRC_32_ISO_HDLC, Crc};
use data_encoding::{Encoding, Specification};

use super::Played;
use crate::engine::{
    board::{Clue, Code, HouseRule, Rules, Seed},
    notation::{Symbols, normalise},
};

const VERSION: u16 = 1;
/// The first two bytes hold the version above this many bits of salt.
const SALT_BITS: u32 = 13;
/// A longer game is left out of the code.
const MOST_GUESSES: usize = 255;
const LENGTH_BITS: u32 = 12;
const CHECK: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Crockford's base 32, which reads either letter case, and `O`, `I` and `L` as the digits they
/// resemble.
static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut letters = Specification::new();
    letters.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    letters.translate.from.push_str("abcdefghjkmnpqrstvwxyzOoIiLl");
    letters.translate.to.push_str("ABCDEFGHJKMNPQRSTVWXYZ001111");
    letters.encoding().expect("the alphabet has 32 different letters")
});

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Challenge {
    /// Makes two codes for one number look nothing alike.
    salt: u16,
    rules: Rules,
    symbols: Symbols,
    target: Code,
    /// The sender's, if there was a game.
    guesses: Vec<Code>,
    assisted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ChallengeError {
    #[error("that is not a whole challenge code: a character is mistyped, missing or extra")]
    Mistyped,
    #[error("that challenge is from a newer version of Mark4")]
    Newer,
}

impl Challenge {
    /// `target` is a target of `rules`, which is a board of the full-screen game.
    pub(crate) fn new(rules: Rules, symbols: &Symbols, target: Code, seed: Seed) -> Self {
        let salt = seed.child(u64::from_le_bytes(*b"salt....")).dice().below(1 << SALT_BITS) as u16;
        let fits = symbols.alphabet(rules).is_ok() && symbols.to_string().len() < 1 << LENGTH_BITS;
        let symbols = if fits { symbols.clone().simplest_for(rules) } else { Symbols::FromZero };
        Self { salt, rules, symbols, target, guesses: Vec::new(), assisted: false }
    }

    pub(crate) fn with_game(self, played: &Played) -> Self {
        if !(1..=MOST_GUESSES).contains(&played.guesses.len()) {
            return self;
        }
        Self { guesses: played.guesses.clone(), assisted: played.assisted, ..self }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    pub(crate) fn target(&self) -> Code {
        self.target
    }

    pub(crate) fn was_assisted(&self) -> bool {
        self.assisted
    }

    /// The sender's, if it carries one.
    pub(crate) fn game(&self) -> Option<Vec<Clue>> {
        let clues = self.guesses.iter().map(|&guess| self.rules.clue(guess, self.target));
        (!self.guesses.is_empty()).then(|| clues.collect())
    }

    /// Names this challenge among all others.
    pub(crate) fn seed(&self) -> Seed {
        self.bytes().into_iter().map(u64::from).fold(Seed::default(), Seed::child)
    }

    fn bytes(&self) -> Vec<u8> {
        let (rules, mut body) = (self.rules, BitWriter::endian(Vec::new(), BigEndian));
        let mut write =
            |number: u128, bits| body.write_var(bits, number).expect("every field fits");
        write(rules.holes() as u128 - 1, 4);
        write(rules.colours() as u128 - 1, 4);
        HouseRule::ALL.into_iter().for_each(|rule| write(rules.has(rule).into(), 1));
        let choice = Symbols::CHOICES.iter().position(|symbols| *symbols == self.symbols);
        write(choice.unwrap_or(Symbols::CHOICES.len()) as u128, 2);
        if let Symbols::Given(text) = &self.symbols {
            write(text.len() as u128, LENGTH_BITS);
            text.bytes().for_each(|byte| write(byte.into(), 8));
        }
        write(self.guesses.len() as u128, 8);
        write(self.assisted.into(), 1);
        for code in [self.target].iter().chain(&self.guesses) {
            let append = |number, &symbol| number * rules.colours() as u128 + u128::from(symbol);
            write(code.symbols().iter().fold(0, append), code_bits(rules));
        }
        body.byte_align().expect("memory can always be written");
        let header = (VERSION << SALT_BITS | self.salt).to_be_bytes();
        let mut bytes = [&header[..], &veiled(&body.into_writer(), self.salt)].concat();
        bytes.extend(CHECK.checksum(&bytes).to_be_bytes());
        bytes
    }

    fn read(salt: u16, body: &[u8]) -> Option<Self> {
        let mut body = BitReader::endian(body, BigEndian);
        let mut read = |bits| body.read_var::<u128>(bits).ok();
        let (holes, colours) = (read(4)? as usize + 1, read(4)? as usize + 1);
        let mut rules = Rules::new(holes, colours, false).ok()?;
        for rule in HouseRule::ALL {
            rules = rules.with(rule, read(1)? == 1).ok()?;
        }
        let symbols = match Symbols::CHOICES.into_iter().nth(read(2)? as usize) {
            Some(choice) => choice,
            None => {
                let bytes = (0..read(LENGTH_BITS)?).map(|_| Some(read(8)? as u8));
                Symbols::Given(String::from_utf8(bytes.collect::<Option<_>>()?).ok()?)
            }
        };
        symbols.alphabet(rules).ok()?;
        let (count, assisted) = (read(8)?, read(1)? == 1);
        let mut code = || {
            let (mut number, mut symbols) = (read(code_bits(rules))?, vec![0; holes]);
            for symbol in symbols.iter_mut().rev() {
                *symbol = (number % colours as u128) as u8;
                number /= colours as u128;
            }
            Code::new(rules, &symbols).ok()
        };
        let target = code().filter(|&target| rules.is_target(target))?;
        let guesses: Vec<_> = (0..count).map(|_| code()).collect::<Option<_>>()?;
        let stops_at_win = !guesses.iter().rev().skip(1).any(|&guess| guess == target);
        stops_at_win.then_some(Self { salt, rules, symbols, target, guesses, assisted })
    }
}

/// The bits of the highest row of symbols, read as a number.
fn code_bits(rules: Rules) -> u32 {
    u128::BITS - ((rules.colours() as u128).pow(rules.holes() as u32) - 1).leading_zeros()
}

/// Hides the body from a glance, or brings it back.
fn veiled(body: &[u8], salt: u16) -> Vec<u8> {
    let mut dice = Seed(salt.into()).dice();
    body.iter().map(|byte| byte ^ dice.below(256) as u8).collect()
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&BASE_32.encode(&self.bytes()))
    }
}

impl FromStr for Challenge {
    type Err = ChallengeError;

    /// Passes over whatever a message may wrap a code in or break it with.
    fn from_str(text: &str) -> Result<Self, ChallengeError> {
        let letters: String = normalise(text).chars().filter(|c| c.is_alphanumeric()).collect();
        let bytes = BASE_32.decode(letters.as_bytes()).map_err(|_| ChallengeError::Mistyped)?;
        let (header, body) = (bytes.split_last_chunk())
            .filter(|(content, check)| CHECK.checksum(content).to_be_bytes() == **check)
            .and_then(|(content, _)| content.split_first_chunk())
            .ok_or(ChallengeError::Mistyped)?;
        let header = u16::from_be_bytes(*header);
        if header >> SALT_BITS > VERSION {
            return Err(ChallengeError::Newer);
        }
        let salt = header % (1 << SALT_BITS);
        // One challenge has one code, so nothing in it can be padding or out of range.
        Self::read(salt, &veiled(body, salt))
            .filter(|challenge| challenge.bytes() == bytes)
            .ok_or(ChallengeError::Mistyped)
    }
}

impl TryFrom<String> for Challenge {
    type Error = ChallengeError;

    fn try_from(text: String) -> Result<Self, ChallengeError> {
        text.parse()
    }
}

impl From<Challenge> for String {
    fn from(challenge: Challenge) -> Self {
        challenge.to_string()
    }
}

/// Reads `bytes` as typed text, and as the body of a code whose check is right, for the fuzzer.
#[cfg(any(test, fuzzing))]
pub(crate) fn check_any_code(bytes: &[u8]) {
    let mut checked = [&(VERSION << SALT_BITS).to_be_bytes()[..], &veiled(bytes, 0)].concat();
    checked.extend(CHECK.checksum(&checked).to_be_bytes());
    for text in [String::from_utf8_lossy(bytes).into_owned(), BASE_32.encode(&checked)] {
        if let Ok(challenge) = text.parse::<Challenge>() {
            assert!(challenge.rules.is_target(challenge.target));
            assert_eq!(challenge.to_string().parse(), Ok(challenge));
        }
    }
}
