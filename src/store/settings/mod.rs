//! The options, as `key = value` lines that people may edit by hand.

mod keys;

use std::{io, path::Path};

use super::{Flusher, files, flusher};
use crate::{
    engine::{
        board::Rules,
        notation::{NamedBoard, ScoreOrder, Symbols, decode, excerpt, normalise},
    },
    game::{Setup, Switch, choice},
};

pub(crate) use keys::{KEYS, Key};

const VERSION: u64 = 2;
const LIMIT: u64 = 1 << 16;
const HEADER: &str =
    "# Mark4's options. The game rewrites only the line of an option you change.\n";

choice! {
    #[derive(Default)]
    ThemeName {
        /// The terminal's own foreground and background.
        #[default]
        Auto = "auto",
        Dark = "dark",
        Light = "light",
        Mono = "mono",
        Ascii = "ascii",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) rules: Rules,
    pub(crate) symbols: Symbols,
    /// How the player types a score.
    pub(crate) score_order: ScoreOrder,
    pub(crate) setup: Setup,
    pub(crate) theme: ThemeName,
    pub(crate) motion: Switch,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: Rules::MARK4,
            symbols: Symbols::default(),
            score_order: ScoreOrder::default(),
            setup: Setup::default(),
            theme: ThemeName::default(),
            motion: Switch::On,
        }
    }
}

impl Settings {
    /// Sets the board, and also the symbols if the board's name implies any.
    pub(crate) fn set_board(&mut self, NamedBoard { rules, symbols }: NamedBoard) {
        self.rules = rules;
        if let Some(symbols) = symbols {
            self.symbols = symbols.simplest_for(rules);
        }
    }

    fn read(&mut self, key: &str, value: &str) -> Result<(), String> {
        let unknown = || format!("there is no option called \"{}\"", excerpt(key));
        (Key::named(key).ok_or_else(unknown)?.read)(self, value)
            .map_err(|cause| format!("{key} cannot be \"{}\": {cause}", excerpt(value)))
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Parsed {
    /// The settings from the readable lines. If a key is repeated, the last value wins.
    pub(super) settings: Settings,
    /// The error messages, each starting with its line number.
    pub(super) problems: Vec<String>,
    pub(super) newer: bool,
}

pub(super) fn parse(bytes: &[u8]) -> Parsed {
    let mut parsed = Parsed::default();
    for (line, number) in lines(&decode(bytes)).zip(1..) {
        let result = match split(line) {
            None => Ok(()),
            Some((_, None)) => Err("expected a line such as \"theme = dark\"".to_owned()),
            Some((key, Some(value))) if key == "version" => match value.parse::<u64>() {
                Ok(..=VERSION) => Ok(()),
                Ok(version) => {
                    let cause = format!("format {version} is from a newer version of Mark4");
                    let problems = vec![format!("line {number}: {cause}")];
                    return Parsed { settings: Settings::default(), problems, newer: true };
                }
                Err(_) => Err("the version is a whole number".to_owned()),
            },
            Some((key, Some(value))) => parsed.settings.read(&key, &value),
        };
        parsed.problems.extend(result.err().map(|cause| format!("line {number}: {cause}")));
    }
    parsed
}

pub(super) fn load(path: &Path, warnings: &mut Vec<String>) -> Settings {
    let mut settings = Settings::default();
    match read(path) {
        Ok(bytes) => {
            let parsed = parse(&bytes.unwrap_or_default());
            settings = parsed.settings;
            if let Some((first, others)) = parsed.problems.split_first() {
                let more = match others.len() {
                    0 => String::new(),
                    count => format!(" (and {count} more)"),
                };
                warnings.push(format!("{}, {first}{more}.", path.display()));
            }
        }
        Err(error) => warnings.push(format!("{} is left as it is: {error}.", path.display())),
    }
    settings
}

/// Reads the settings file. A power cut can leave a new file empty or full of zeros, in which case
/// the previous version is still there and is read instead.
fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let bytes = files::read(path, LIMIT)?;
    let is_lost = bytes.as_ref().is_some_and(|bytes| bytes.iter().all(|&byte| byte == 0));
    Ok(is_lost.then(|| flusher::read_previous(path, LIMIT)).flatten().or(bytes))
}

/// Changes one line of the file. The others stay, whether or not they could be read.
pub(super) fn save(
    path: &Path,
    key: &Key,
    settings: &Settings,
    flusher: &mut Flusher,
    warnings: &mut Vec<String>,
) -> io::Result<()> {
    let mut text = format!("{HEADER}version = {VERSION}\n");
    if let Some(bytes) = read(path)? {
        let parsed = parse(&bytes);
        let decoded = decode(&bytes);
        if parsed.newer {
            return Err(io::Error::other("it is from a newer version of Mark4"));
        } else if !decoded.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            text = decoded.into_owned();
        } else {
            let aside = files::set_aside(path)?;
            warnings.push(format!(
                "The old settings are set aside as {}: they are not plain text.",
                aside.display()
            ));
            let is_set = |key: &&Key| key.differs(&parsed.settings, &Settings::default());
            text = KEYS
                .iter()
                .filter(is_set)
                .fold(text, |text, old| edit(&text, old, &parsed.settings));
        }
    }
    flusher.replace(path, &files::process_suffix(), edit(&text, key, settings).as_bytes())
}

fn edit(text: &str, key: &Key, settings: &Settings) -> String {
    let value = (key.write)(settings);
    let key = key.name;
    let mut lines: Vec<String> = lines(text).map(str::to_owned).collect();
    let has_key = |line: &String| split(line).is_some_and(|(found, _)| found == key);
    match lines.iter().rposition(has_key) {
        Some(at) => {
            let comment = lines[at].find('#').map(|start| format!(" {}", &lines[at][start..]));
            lines[at] = format!("{key} = {value}{}", comment.unwrap_or_default());
        }
        None => lines.push(format!("{key} = {value}")),
    }
    let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
    lines.join(ending) + ending
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// Splits a line into its key and value. Returns `None` for a blank line or a comment.
fn split(line: &str) -> Option<(String, Option<String>)> {
    let line = normalise(line.split('#').next()?).to_lowercase();
    let bare = |text: &str| text.trim().trim_matches(['"', '\'', '“', '”']).trim().to_owned();
    match line.split_once(['=', ':']) {
        _ if line.is_empty() || line.starts_with(';') => None,
        // Accept `rules` as an alias, since the flag for the board is --rules.
        Some((key, value)) if bare(key) == "rules" => Some(("board".into(), Some(bare(value)))),
        Some((key, value)) => Some((bare(key), Some(bare(value)))),
        None => Some((line, None)),
    }
}

#[cfg(test)]
mod tests;
