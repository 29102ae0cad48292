//! The keys of the settings file, and how the value of each is read and written.

use super::Settings;
use crate::{
    engine::notation::Symbols,
    game::{Choice, Limit, SetupPart, screen_board},
};

pub(crate) struct Key {
    pub(crate) name: &'static str,
    /// The part of the setup that changing this option overrides, even in a game with its own
    /// value.
    pub(crate) part: Option<SetupPart>,
    pub(crate) read: fn(&mut Settings, &str) -> Result<(), String>,
    pub(crate) write: fn(&Settings) -> String,
}

/// The key for one field of [`Settings`], whose type is a [`Value`].
macro_rules! field {
    ($name:literal, $($field:ident).+) => {
        Key {
            name: $name,
            part: None,
            read: |settings, text| Value::read(text).map(|value| settings.$($field).+ = value),
            write: |settings| settings.$($field).+.write(),
        }
    };
}

pub(crate) const KEYS: [Key; 12] = [
    Key {
        name: "board",
        part: None,
        read: |settings, text| screen_board(text).map(|board| settings.set_board(board)),
        write: |settings| settings.rules.to_string(),
    },
    Key {
        name: "symbols",
        part: None,
        read: read_symbols,
        write: |settings| settings.symbols.to_string(),
    },
    Key { part: Some(SetupPart::RowLimit), ..field!("rows", setup.row_limit) },
    Key { part: Some(SetupPart::Level), ..field!("level", setup.level) },
    Key { part: Some(SetupPart::FirstTo), ..field!("first-to", setup.first_to) },
    Key { part: Some(SetupPart::Grade), ..field!("grade", setup.grade) },
    field!("setter", setup.setter),
    field!("assistance", setup.assistance),
    field!("cross-out", setup.crossing_out),
    field!("scores", score_order),
    field!("theme", theme),
    field!("motion", motion),
];

impl Key {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        KEYS.iter().find(|key| key.name == name)
    }

    /// Whether this key has different values in the two settings.
    pub(crate) fn differs(&self, one: &Settings, other: &Settings) -> bool {
        (self.write)(one) != (self.write)(other)
    }
}

/// Sets the symbols from `text`. Only those in [`Symbols::CHOICES`] can be stored.
fn read_symbols(settings: &mut Settings, text: &str) -> Result<(), String> {
    let known = Some(Symbols::from(text)).filter(|symbols| Symbols::CHOICES.contains(symbols));
    settings.symbols = known.ok_or("the choices are from 0, from 1, colours")?;
    Ok(())
}

/// The value of a plain option.
trait Value: Copy {
    fn read(text: &str) -> Result<Self, String>;
    fn write(self) -> String;
}

impl<T: Choice> Value for T {
    fn read(text: &str) -> Result<Self, String> {
        Self::named(text)
    }

    fn write(self) -> String {
        self.name().to_owned()
    }
}

impl Value for Option<Limit> {
    fn read(text: &str) -> Result<Self, String> {
        if text == "none" { Ok(None) } else { text.parse().map(Some) }
    }

    fn write(self) -> String {
        self.map_or("none".to_owned(), |limit| limit.to_string())
    }
}
