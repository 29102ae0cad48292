//! A challenge as a short code for a chat message: these bits, in Crockford's base 32. Letter case,
//! spaces and punctuation make no difference.
//!
//! | Bits | Field |
//! |--:|---|
//! | 3 | The version: 2, or 1 without the two rows marked *. |
//! | 13 | A salt. Everything from here to the checksum is mixed with bytes drawn from it. |
//! | 4, 4 | The holes and the colours, each less one. |
//! | 4 | `-distinct`, `-nozero`, `-free` and `-blacks`. |
//! | 2 | The symbols: from 0, from 1, colours, or others, which follow as a 12-bit length and UTF-8. |
//! | 8, 1 | The number of the sender's guesses, and whether they had help. A longer game is left out. |
//! | | The target and each guess, as a number in base *colours*, in as few bits as the board needs. |
//! | 20, 9 | * The sender's id, or 0, and the length of their name, whose UTF-8 follows. |
//! | 1 | * Whether a reply follows: its guesses in the same form, and its id and name. |
//! | | Zeros fill the last byte. |
//! | 32 | The CRC-32 of all before it, so that a mistyped code is refused. |
//!
//! The mixing only hides the target from a glance. Anyone with the code can work it out.

use std::{fmt, io, str::FromStr, sync::LazyLock};

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};
use crc::{CRC_32_ISO_HDLC, Crc};
use data_encoding::{Encoding, Specification};

use super::{Attempt, Challenge, Name, PlayerId, Signature};
use crate::engine::{
    board::{Choice, Code, HouseRule, Rules, Seed},
    notation::{Symbols, normalise},
};

/// Version 2 adds the signatures and the reply. A challenge without them is written as version 1.
const VERSION: u16 = 2;
/// The first two bytes hold the version above this many bits of salt.
pub(super) const SALT_BITS: u32 = 13;
pub(super) const MOST_GUESSES: usize = 255;
pub(super) const ID_BITS: u32 = 20;
// The widths of the fields that hold the byte lengths of the symbols and of a name.
pub(super) const SYMBOLS_BITS: u32 = 12;
const NAME_BITS: u32 = 9;
pub(super) const CHECK: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
/// The most bytes in a message that is searched for a code. The longest code has half as many.
const LONGEST_MESSAGE: usize = 1 << 15;
const MOST_WORDS: usize = 200;
/// The most pieces that a code within a message may be broken into. A bare code has no limit.
const MOST_PIECES: usize = 24;

/// Crockford's base 32, which reads either letter case, and `O`, `I` and `L` as the digits they
/// resemble.
pub(super) static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut letters = Specification::new();
    letters.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    letters.translate.from.push_str("abcdefghjkmnpqrstvwxyzOoIiLl");
    letters.translate.to.push_str("ABCDEFGHJKMNPQRSTVWXYZ001111");
    letters.encoding().expect("the alphabet has 32 different letters")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ChallengeError {
    #[error("that is not a whole challenge code: a character is mistyped, missing or extra")]
    Mistyped,
    #[error("that challenge is from a newer version of Mark4")]
    Newer,
    #[error("that message is too long: give just the code")]
    TooLong,
}

impl Challenge {
    pub(super) fn bytes(&self) -> Vec<u8> {
        let is_bare = self.reply.is_none() && self.sent.by == Signature::default();
        let rules = self.rules;
        let mut body = Writer(BitWriter::new(Vec::new()));
        body.number(rules.holes() as u128 - 1, 4);
        body.number(rules.colours() as u128 - 1, 4);
        HouseRule::all().for_each(|rule| body.number(rules.has(rule).into(), 1));
        let choice = Symbols::CHOICES.iter().position(|symbols| *symbols == self.symbols);
        body.number(choice.unwrap_or(Symbols::CHOICES.len()) as u128, 2);
        if let Symbols::Given(text) = &self.symbols {
            body.text(text, SYMBOLS_BITS);
        }
        body.game(rules, Some(self.target), &self.sent);
        if !is_bare {
            body.signature(&self.sent.by);
            body.number(self.reply.is_some().into(), 1);
        }
        if let Some(reply) = &self.reply {
            body.game(rules, None, reply);
            body.signature(&reply.by);
        }
        body.0.byte_align().expect("memory can always be written");
        let header = (if is_bare { 1 } else { VERSION } << SALT_BITS | self.salt).to_be_bytes();
        let mut bytes = [&header[..], &obfuscated(&body.0.into_writer(), self.salt)].concat();
        bytes.extend(CHECK.checksum(&bytes).to_be_bytes());
        bytes
    }

    fn read(version: u16, salt: u16, body: &[u8]) -> Option<Self> {
        let mut body = Reader(BitReader::new(body));
        let holes = body.number(4)? as usize + 1;
        let colours = body.number(4)? as usize + 1;
        let mut rules = Rules::new(holes, colours, false).ok()?;
        for rule in HouseRule::all() {
            rules = rules.with(rule, body.flag()?).ok()?;
        }
        let choice = Symbols::CHOICES.into_iter().nth(body.number(2)? as usize);
        let symbols = choice.or_else(|| body.text(SYMBOLS_BITS).map(Symbols::Given))?;
        symbols.alphabet(rules).ok()?;
        let (target, mut sent) = body.game(rules, None)?;
        let mut reply = None;
        if version > 1 {
            sent.by = body.signature()?;
            if body.flag()? {
                let (_, game) = body.game(rules, Some(target))?;
                reply = Some(Attempt { by: body.signature()?, ..game });
            }
        }
        Some(Self { salt, rules, symbols, target, sent, reply })
    }

    /// Decodes `letters`, which must be a challenge code and nothing else.
    fn decode(letters: &str) -> Result<Self, ChallengeError> {
        let bytes = BASE_32.decode(letters.as_bytes()).map_err(|_| ChallengeError::Mistyped)?;
        let (header, body) = (bytes.split_last_chunk())
            .filter(|(content, check)| CHECK.checksum(content).to_be_bytes() == **check)
            .and_then(|(content, _)| content.split_first_chunk())
            .ok_or(ChallengeError::Mistyped)?;
        let header = u16::from_be_bytes(*header);
        let version = header >> SALT_BITS;
        let salt = header % (1 << SALT_BITS);
        if version > VERSION {
            return Err(ChallengeError::Newer);
        }
        // Each challenge has exactly one encoding, so reject padding and out-of-range values.
        Self::read(version, salt, &obfuscated(body, salt))
            .filter(|challenge| challenge.bytes() == bytes)
            .ok_or(ChallengeError::Mistyped)
    }
}

struct Writer(BitWriter<Vec<u8>, BigEndian>);

impl Writer {
    fn number(&mut self, number: u128, bits: u32) {
        self.0.write_var(bits, number).expect("every field fits");
    }

    fn text(&mut self, text: &str, length_bits: u32) {
        self.number(text.len() as u128, length_bits);
        text.bytes().for_each(|byte| self.number(byte.into(), 8));
    }

    /// Writes a game. The first game in a code has the target before its guesses.
    fn game(&mut self, rules: Rules, target: Option<Code>, game: &Attempt) {
        self.number(game.guesses.len() as u128, 8);
        self.number(game.assisted.into(), 1);
        for code in target.iter().chain(&game.guesses) {
            let append = |number, &symbol| number * rules.colours() as u128 + u128::from(symbol);
            self.number(code.symbols().iter().fold(0, append), code_bits(rules));
        }
    }

    fn signature(&mut self, Signature { id, name }: &Signature) {
        self.number(id.map_or(0, |PlayerId(id)| id.into()), ID_BITS);
        self.text(name.as_str(), NAME_BITS);
    }
}

/// Reads the fields of a code. Each method returns `None` if the bits run out or are invalid.
struct Reader<R: io::Read>(BitReader<R, BigEndian>);

impl<R: io::Read> Reader<R> {
    fn number(&mut self, bits: u32) -> Option<u128> {
        self.0.read_var(bits).ok()
    }

    fn flag(&mut self) -> Option<bool> {
        self.0.read_bit().ok()
    }

    fn text(&mut self, length_bits: u32) -> Option<String> {
        let length = self.number(length_bits)? as usize;
        String::from_utf8(self.0.read_to_vec(length).ok()?).ok()
    }

    fn code(&mut self, rules: Rules) -> Option<Code> {
        let mut number = self.number(code_bits(rules))?;
        let mut symbols = vec![0; rules.holes()];
        for symbol in symbols.iter_mut().rev() {
            *symbol = (number % rules.colours() as u128) as u8;
            number /= rules.colours() as u128;
        }
        Code::new(rules, &symbols).ok()
    }

    /// Reads a game and returns it with its target. The target is read too, unless it is `known`.
    fn game(&mut self, rules: Rules, known: Option<Code>) -> Option<(Code, Attempt)> {
        let count = self.number(8)?;
        let assisted = self.flag()?;
        let target = known.or_else(|| self.code(rules)).filter(|&code| rules.is_target(code))?;
        let guesses: Vec<_> = (0..count).map(|_| self.code(rules)).collect::<Option<_>>()?;
        let stops_at_win = !guesses.iter().rev().skip(1).any(|&guess| guess == target);
        stops_at_win.then_some((target, Attempt { by: Signature::default(), guesses, assisted }))
    }

    fn signature(&mut self) -> Option<Signature> {
        let id = PlayerId::try_from(self.number(ID_BITS)? as u32).ok();
        Some(Signature { id, name: Name::new(&self.text(NAME_BITS)?) })
    }
}

/// The bits needed for any guess or target, read as a number in base `colours`.
fn code_bits(rules: Rules) -> u32 {
    u128::BITS - ((rules.colours() as u128).pow(rules.holes() as u32) - 1).leading_zeros()
}

/// XORs the body with a keystream to hide it from a casual look. Applying it twice restores it.
pub(super) fn obfuscated(body: &[u8], salt: u16) -> Vec<u8> {
    let mut rng = Seed(salt.into()).rng();
    body.iter().map(|byte| byte ^ rng.below(256) as u8).collect()
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&BASE_32.encode(&self.bytes()))
    }
}

impl FromStr for Challenge {
    type Err = ChallengeError;

    /// Finds the code in a message, which may have broken it into several words. The checksum shows
    /// which words those are.
    fn from_str(text: &str) -> Result<Self, ChallengeError> {
        if text.len() > LONGEST_MESSAGE {
            return Err(ChallengeError::TooLong);
        }
        let text = normalise(text);
        let words = Vec::from_iter(
            text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()),
        );
        let first_words = &words[..words.len().min(MOST_WORDS)];
        let runs = (1..=MOST_PIECES).flat_map(|length| first_words.windows(length));
        let readings = [&words[..]].into_iter().chain(runs).map(|run| Self::decode(&run.concat()));
        // Prefer a reply, since one often comes under a quotation of its challenge.
        readings
            .filter(|reading| *reading != Err(ChallengeError::Mistyped))
            .min_by_key(|reading| reading.as_ref().is_ok_and(|code| code.reply.is_none()))
            .unwrap_or(Err(ChallengeError::Mistyped))
    }
}

/// Fuzzing entry point: parses `bytes` as typed text, and as a code's body with a valid checksum.
#[cfg(any(test, fuzzing))]
pub(crate) fn check_any_code(bytes: &[u8]) {
    let mut checked = [&(VERSION << SALT_BITS).to_be_bytes()[..], &obfuscated(bytes, 0)].concat();
    checked.extend(CHECK.checksum(&checked).to_be_bytes());
    for text in [String::from_utf8_lossy(bytes).into_owned(), BASE_32.encode(&checked)] {
        if let Ok(challenge) = text.parse::<Challenge>() {
            assert!(challenge.rules.is_target(challenge.target));
            assert_eq!(challenge.to_string().parse(), Ok(challenge));
        }
    }
}
