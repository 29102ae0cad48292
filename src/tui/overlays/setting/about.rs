//! A sentence on what each setting's chosen value does.

use super::Setting;
use crate::{
    engine::{
        coach::{EVASIVE_LIMIT, Grade},
        notation::Symbols,
    },
    game::{
        Assistance, Level, Setter,
        wording::{self, counted},
    },
    store::{Settings, ThemeName},
};

impl Setting {
    pub(in crate::tui::overlays) fn about(self, draft: &Settings) -> String {
        let sentence = match self {
            Self::Game => return game_in_words(draft),
            Self::Symbols => return about_symbols(draft),
            Self::Setter if !draft.setup.setter.is_offered(draft.rules) => {
                return format!(
                    "The setter stays fair on a board of more than {EVASIVE_LIMIT} codes"
                );
            }
            Self::Setter => match draft.setup.setter {
                Setter::Fair => "The computer picks its secret at random, and keeps it",
                Setter::Evasive => {
                    "In Both panes and Solo, you get the least helpful score that is true"
                }
            },
            Self::Assistance => match draft.setup.assistance {
                Assistance::Off => "You do all the reasoning",
                Assistance::Count => "Rows show how many codes are left. Games count as assisted",
                Assistance::Full => "The notes fill themselves in too. Games count as assisted",
            },
            Self::CrossOut => "Whether a score of nothing crosses its symbols out in your notes",
            Self::ScoreOrder => {
                "What the two counts that you type mean. The total is both kinds together"
            }
            Self::Theme => match draft.theme {
                ThemeName::Auto => "Colours on your terminal's own background",
                ThemeName::Dark => "A dark page",
                ThemeName::Light => "A light page",
                ThemeName::Mono => "No colours",
                ThemeName::Ascii => "Borders and pegs in plain ASCII",
            },
            Self::Motion => "Whether pegs land, a refused guess shakes and a win is celebrated",
            Self::Holes => "How long a code is",
            Self::Colours => "How many digits or colours there are to choose from",
            Self::Repeats => "Whether a code may have the same symbol twice",
            Self::LeadingZero => {
                "Whether a code may begin with 0, or with whichever symbol is first"
            }
            Self::FreeGuesses => {
                "A free guess may repeat or begin with 0, even where the target may not"
            }
            Self::WhitePegs => {
                "Whether a score also counts the symbols that are in the wrong place"
            }
            Self::Rows => {
                "The guesses that you have in Both panes, Solo and the helper; 0 is no limit"
            }
            Self::Level => match draft.setup.level {
                Level::Easy => "At this level the computer reasons from one row at a time",
                Level::Medium => "At this level the computer reasons from two rows together",
                Level::Hard => "At this level the computer plays any code that fits all the rows",
                Level::Perfect => {
                    "At this level the computer plays the strongest game that it knows"
                }
            },
            Self::SeriesLength => "A series ends when one side has won this many games",
            Self::Grade => match draft.setup.grade {
                Grade::Easy => "Each step of the reasoning takes one row",
                Grade::Medium => "Some step of the reasoning takes two rows together",
                Grade::Hard => "Some step of the reasoning takes three rows or more",
            },
        };
        sentence.to_owned()
    }
}

fn game_in_words(draft: &Settings) -> String {
    let alphabet = draft.symbols.alphabet(draft.rules).unwrap_or_default();
    let rows = draft.setup.row_limit.map(|rows| format!(", {}", counted(rows.get() as u64, "row")));
    wording::board(draft.rules, &alphabet) + &rows.unwrap_or_default()
}

fn about_symbols(draft: &Settings) -> String {
    match (draft.symbols.alphabet(draft.rules), &draft.symbols) {
        (Err(_), Symbols::Given(_)) => {
            "This board keeps its own symbols, since those do not fit it".into()
        }
        (Err(error), _) => format!("This board keeps its own symbols: {error}"),
        (Ok(_), Symbols::Colours) => {
            "Type each colour by its initial, or by its number from 1".into()
        }
        (Ok(_), _) => "How codes are typed and shown. The game itself stays the same".into(),
    }
}
