//! Reading a tree that any program may have written.
//!
//! Guesses and scores are validated while the JSON is parsed, so that an error has a line number.
//! Validation needs the board, which may come last in the file, so a first pass reads the header.
//! The tree has custom serde visitors, since a derived `Deserialize` could neither be given the
//! board nor limit the depth.

use std::{collections::BTreeMap, fmt};

use serde::{
    Deserialize,
    de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, Visitor},
};
use serde_json::{Number, error::Category};

use super::{TreeFile, VERSION};
use crate::engine::{
    board::{Clue, MAX_GAME, Rules, Score},
    notation::{
        Alphabet, NamedBoard, Symbols, decode, excerpt, parse_clue, parse_code, parse_score,
    },
    tree::Tree,
};

/// The most bytes in a tree's file.
pub(crate) const TREE_FILE_LIMIT: usize = 128 << 20;
/// The most guesses in a tree: about twice the targets of the largest full tournament.
const GUESS_LIMIT: usize = 2_000_000;
/// The most scores of a path that an error message shows.
const SHOWN_PATH: usize = 16;
/// The most characters of a cause that an error message shows. A cause may quote a long string.
const SHOWN_CAUSE: usize = 200;

/// Why a file is not a valid tree, and where the error is.
#[derive(Debug, thiserror::Error)]
#[error("line {line}, column {column}{}: {cause}", after(path))]
pub(crate) struct TreeError {
    line: usize,
    column: usize,
    /// The scores that lead from the root to the error.
    path: Vec<Score>,
    cause: String,
    /// Whether reading failed before it got below the tree's root, so that the file may not be
    /// meant for this program at all.
    pub(crate) is_foreign: bool,
}

impl TreeError {
    fn new(error: &serde_json::Error, reading: Option<TreeReading>) -> Self {
        let is_foreign = reading.as_ref().is_none_or(|reading| reading.guesses <= 1);
        let path = reading.map_or_else(Vec::new, |reading| reading.path);
        let (line, column, message) = (error.line(), error.column(), error.to_string());
        let cause = message.trim_end_matches(&format!(" at line {line} column {column}"));
        let cause = match error.classify() {
            Category::Data => cause.chars().take(SHOWN_CAUSE).collect(),
            Category::Eof => "not valid JSON: it ends too soon".to_owned(),
            Category::Syntax | Category::Io => format!("not valid JSON: {cause}"),
        };
        Self { line: line.max(1), column: column.max(1), path, cause, is_foreign }
    }
}

fn after(path: &[Score]) -> String {
    let scores: String = path.iter().take(SHOWN_PATH).map(|score| format!(" {score}")).collect();
    match path.len() {
        0 => String::new(),
        1 => format!(", after the score{scores}"),
        2..=SHOWN_PATH => format!(", after the scores{scores}"),
        _ => format!(", after the scores{scores} ..."),
    }
}

impl TreeFile {
    /// Parses a tree file, ignoring unknown fields. `symbols` apply if the file names none.
    pub(crate) fn from_json(bytes: &[u8], symbols: Option<&Symbols>) -> Result<Self, TreeError> {
        let text = decode(bytes);
        let mut reading = TreeReading::after_header(&text, symbols)
            .map_err(|error| TreeError::new(&error, None))?;
        read_object(&text, Body(&mut reading))
            .map_err(|error| TreeError::new(&error, Some(reading)))
    }
}

fn read_object<'de, V: Visitor<'de>>(text: &'de str, visitor: V) -> serde_json::Result<V::Value> {
    let mut json = serde_json::Deserializer::from_str(text);
    // `NodeReader` limits the depth itself, and ignored values are skipped without recursion.
    json.disable_recursion_limit();
    let value = json.deserialize_map(visitor)?;
    json.end().map(|()| value)
}

/// Fills `slot` with the value of a field that may come only once.
fn once<T, E: de::Error>(slot: &mut Option<T>, field: &'static str, value: T) -> Result<(), E> {
    slot.replace(value).map_or(Ok(()), |_| Err(E::duplicate_field(field)))
}

fn refusal<E: de::Error>(what: &str, text: &str, cause: impl fmt::Display) -> E {
    E::custom(format_args!("the {what} \"{}\": {cause}", excerpt(text)))
}

const EXPECTED: &str = "an object with a version, rules and a tree";

/// The fields that say how to read the rest.
#[derive(Deserialize)]
#[serde(expecting = "an object with a version, rules and a tree")]
struct Header {
    #[serde(deserialize_with = "known_version")]
    version: u64,
    #[serde(deserialize_with = "named_board")]
    rules: NamedBoard,
}

/// The `symbols` field. It is read apart from the header because in version 1 it is an unknown
/// field, which may hold anything.
#[derive(Deserialize)]
struct SymbolsField {
    symbols: Option<Vec<String>>,
}

/// Reads the version. It accepts `2.0` too, since some languages write every number that way.
fn known_version<'de, D: Deserializer<'de>>(json: D) -> Result<u64, D::Error> {
    let number = Number::deserialize(json)?;
    (1..=VERSION).find(|&known| number.as_f64() == Some(known as f64)).ok_or_else(|| {
        let cause = format!("this program reads versions up to {VERSION}");
        refusal("version", &number.to_string(), cause)
    })
}

fn named_board<'de, D: Deserializer<'de>>(json: D) -> Result<NamedBoard, D::Error> {
    let text = String::deserialize(json)?;
    text.parse().map_err(|error| refusal("rules", &text, error))
}

/// The state of the second pass. A failure leaves `path` at the place of the failure.
struct TreeReading {
    rules: Rules,
    alphabet: Alphabet,
    path: Vec<Score>,
    guesses: usize,
}

impl TreeReading {
    /// Runs the first pass, which reads the header. The `given` symbols apply if the file names
    /// none.
    fn after_header(text: &str, given: Option<&Symbols>) -> serde_json::Result<Self> {
        let Header { version, rules: NamedBoard { rules, symbols } } = serde_json::from_str(text)?;
        let names = match version {
            1 => None,
            _ => serde_json::from_str::<SymbolsField>(text)?.symbols,
        };
        let alphabet = match (names, given.or(symbols.as_ref())) {
            (Some(names), _) if names == Alphabet::Standard.names(rules) => Ok(Alphabet::Standard),
            (Some(names), _) => Alphabet::from_names(rules, &names),
            (None, Some(symbols)) => symbols.alphabet(rules),
            (None, None) => Ok(Alphabet::Standard),
        };
        let alphabet =
            alphabet.map_err(|error| de::Error::custom(format_args!("the symbols: {error}")))?;
        Ok(Self { rules, alphabet, path: Vec::new(), guesses: 0 })
    }
}

/// The visitor for `clues` and `tree`, the fields that cannot be read without knowing the board.
struct Body<'a>(&'a mut TreeReading);

impl<'de> Visitor<'de> for Body<'_> {
    type Value = TreeFile;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(EXPECTED)
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<TreeFile, M::Error> {
        let (rules, mut clues, mut tree) = (self.0.rules, None, None);
        while let Some(field) = map.next_key::<String>()? {
            match field.as_str() {
                "tree" => once(&mut tree, "tree", map.next_value_seed(NodeReader(self.0))?)?,
                "clues" => once(&mut clues, "clues", read_clues(self.0, map.next_value()?)?)?,
                _ => _ = map.next_value::<IgnoredAny>()?,
            }
        }
        let tree = tree.ok_or_else(|| de::Error::missing_field("tree"))?;
        Ok(TreeFile {
            rules,
            alphabet: self.0.alphabet.clone(),
            clues: clues.unwrap_or_default(),
            tree,
        })
    }
}

fn read_clues<E: de::Error>(
    reading: &TreeReading,
    rows: Option<Vec<String>>,
) -> Result<Vec<Clue>, E> {
    let clue = |text: &String| {
        parse_clue(reading.rules, &reading.alphabet, text)
            .map_err(|error| refusal("clue", text, error))
    };
    rows.iter().flatten().map(clue).collect()
}

/// The visitor for one node, `{"guess": …, "next": …}`.
struct NodeReader<'a>(&'a mut TreeReading);

impl<'de> DeserializeSeed<'de> for NodeReader<'_> {
    type Value = Tree;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Tree, D::Error> {
        json.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for NodeReader<'_> {
    type Value = Tree;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with a guess")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Tree, M::Error> {
        let Self(reading) = self;
        reading.guesses += 1;
        if reading.path.len() >= MAX_GAME || reading.guesses > GUESS_LIMIT {
            return Err(de::Error::custom(format_args!(
                "a tree has at most {GUESS_LIMIT} guesses, and is at most {MAX_GAME} guesses deep"
            )));
        }
        let (mut guess, mut next) = (None, None);
        while let Some(field) = map.next_key::<String>()? {
            match field.as_str() {
                "guess" => {
                    let text: String = map.next_value()?;
                    let code = parse_code(reading.rules, &reading.alphabet, &text)
                        .map_err(|error| refusal("guess", &text, error))?;
                    once(&mut guess, "guess", code)?;
                }
                "next" => once(&mut next, "next", map.next_value_seed(NextField(reading))?)?,
                _ => _ = map.next_value::<IgnoredAny>()?,
            }
        }
        let guess = guess.ok_or_else(|| de::Error::missing_field("guess"))?;
        Ok(Tree::new(guess, next.into_iter().flatten().collect()))
    }
}

/// The visitor for a node's `next` map. It accepts `null` and `[]` too, since some languages write
/// an empty map that way.
struct NextField<'a>(&'a mut TreeReading);

impl<'de> DeserializeSeed<'de> for NextField<'_> {
    type Value = BTreeMap<Score, Tree>;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Self::Value, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for NextField<'_> {
    type Value = BTreeMap<Score, Tree>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object keyed by score")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        Ok(BTreeMap::new())
    }

    fn visit_seq<S: de::SeqAccess<'de>>(self, mut items: S) -> Result<Self::Value, S::Error> {
        match items.next_element::<IgnoredAny>()? {
            None => Ok(BTreeMap::new()),
            Some(_) => Err(de::Error::invalid_type(de::Unexpected::Seq, &self)),
        }
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let (Self(reading), mut branches) = (self, BTreeMap::new());
        while let Some(key) = map.next_key::<String>()? {
            let score =
                parse_score(reading.rules, &key).map_err(|error| refusal("score", &key, error))?;
            if score == Score::win(reading.rules) {
                return Err(refusal("score", &key, "it wins, so no guess follows it"));
            }
            if branches.contains_key(&score) {
                return Err(refusal("score", &key, "it comes twice"));
            }
            reading.path.push(score);
            branches.insert(score, map.next_value_seed(NodeReader(reading))?);
            reading.path.pop();
        }
        Ok(branches)
    }
}
