//! The settings that the player can change on the screen: their labels and their alternatives.

mod about;
mod games;

use crate::{
    engine::{
        board::{HouseRule, MAX_HOLES, Rules},
        notation::{Symbols, excerpt},
    },
    game::{Choice, Limit, MAX_SCREEN_COLOURS},
    store::Settings,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    /// A board, its symbols and its rows together, by name.
    Game,
    Symbols,
    Assistance,
    CrossOut,
    ScoreOrder,
    Theme,
    Motion,

    Holes,
    Colours,
    Repeats,
    LeadingZero,
    FreeGuesses,
    WhitePegs,
    Rows,
    Setter,

    Level,
    SeriesLength,
    Grade,
}

/// One of the values that a setting offers.
pub(super) struct Alternative {
    pub(super) name: String,
    pub(super) is_chosen: bool,
    /// The settings once it is chosen, or why it cannot be.
    pub(super) settings: Result<Settings, String>,
}

impl Alternative {
    fn new(name: impl ToString, draft: &Settings, settings: Result<Settings, String>) -> Self {
        Self { name: name.to_string(), is_chosen: settings.as_ref() == Ok(draft), settings }
    }
}

impl Setting {
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Game => "Game",
            Self::Symbols => "Symbols",
            Self::Assistance => "Assistance",
            Self::CrossOut => "Cross out",
            Self::ScoreOrder => "Score order",
            Self::Theme => "Theme",
            Self::Motion => "Motion",
            Self::Holes => "Holes",
            Self::Colours => "Colours",
            Self::Repeats => "Repeats",
            Self::LeadingZero => "Leading 0",
            Self::FreeGuesses => "Guesses",
            Self::WhitePegs => "Scores",
            Self::Rows => "Rows",
            Self::Setter => "Setter",
            Self::Level => "Level",
            Self::SeriesLength => "Series",
            Self::Grade => "Grade",
        }
    }

    /// What can be chosen while the page has this `draft`. The settings that are `in_force` are
    /// needed so that a custom game can be chosen again.
    pub(super) fn alternatives(self, draft: &Settings, in_force: &Settings) -> Vec<Alternative> {
        let rules = draft.rules;
        match self {
            Self::Game => games::alternatives(draft, in_force),
            Self::Symbols => symbols(draft, in_force),
            Self::Assistance => named(draft, |settings| &mut settings.setup.assistance),
            Self::CrossOut => named(draft, |settings| &mut settings.setup.crossing_out),
            Self::ScoreOrder => named(draft, |settings| &mut settings.score_order),
            Self::Theme => named(draft, |settings| &mut settings.theme),
            Self::Motion => named(draft, |settings| &mut settings.motion),
            Self::Holes => sizes(draft, MAX_HOLES, |holes| (holes, rules.colours())),
            Self::Colours => sizes(draft, MAX_SCREEN_COLOURS, |colours| (rules.holes(), colours)),
            Self::Repeats => house_rule(draft, HouseRule::Distinct, [("no", true), ("yes", false)]),
            Self::LeadingZero => {
                house_rule(draft, HouseRule::NoZero, [("yes", false), ("no", true)])
            }
            Self::FreeGuesses => {
                house_rule(draft, HouseRule::Free, [("like the secret", false), ("free", true)])
            }
            Self::WhitePegs => house_rule(
                draft,
                HouseRule::Blacks,
                [("both counts", false), ("right place only", true)],
            ),
            Self::Rows => limits(draft, "no limit", "", |settings| &mut settings.setup.row_limit),
            Self::Setter => named(draft, |settings| &mut settings.setup.setter),
            Self::Level => named(draft, |settings| &mut settings.setup.level),
            Self::SeriesLength => {
                limits(draft, "endless", "first to ", |settings| &mut settings.setup.first_to)
            }
            Self::Grade => named(draft, |settings| &mut settings.setup.grade),
        }
    }

    /// Whether a number can be typed for this setting.
    pub(super) fn takes_number(self) -> bool {
        matches!(self, Self::Holes | Self::Colours | Self::Rows)
    }

    /// The settings once `number` has been typed for this setting.
    pub(super) fn with_number(self, draft: &Settings, number: usize) -> Result<Settings, String> {
        if self == Self::Rows {
            let mut settings = draft.clone();
            settings.setup.row_limit =
                (number > 0).then(|| number.to_string().parse()).transpose()?;
            return Ok(settings);
        }
        let sizes = self.alternatives(draft, draft);
        let out_of_range = format!("it is a number from 1 to {}", sizes.len());
        sizes.into_iter().find(|size| size.name == number.to_string()).ok_or(out_of_range)?.settings
    }
}

/// `draft` with `value` in one field.
fn with<T>(draft: &Settings, field: fn(&mut Settings) -> &mut T, value: T) -> Settings {
    let mut settings = draft.clone();
    *field(&mut settings) = value;
    settings
}

/// Every value of a field whose values have names.
fn named<T: Choice>(draft: &Settings, field: fn(&mut Settings) -> &mut T) -> Vec<Alternative> {
    let alternative =
        |&value: &T| Alternative::new(value.name(), draft, Ok(with(draft, field, value)));
    T::ALL.iter().map(alternative).collect()
}

/// No limit, the small limits, and the present one if it is larger.
fn limits(
    draft: &Settings,
    unlimited: &str,
    prefix: &str,
    field: fn(&mut Settings) -> &mut Option<Limit>,
) -> Vec<Alternative> {
    const LARGEST_OFFERED: usize = 20;
    let large = field(&mut draft.clone()).filter(|limit| limit.get() > LARGEST_OFFERED);
    let alternative = |limit: Option<Limit>| {
        let name = limit.map_or(unlimited.to_owned(), |limit| format!("{prefix}{limit}"));
        Alternative::new(name, draft, Ok(with(draft, field, limit)))
    };
    (0..=LARGEST_OFFERED).map(Limit::new).chain(large.map(Some)).map(alternative).collect()
}

/// The usual symbols, and any that were given with `--symbols`.
fn symbols(draft: &Settings, in_force: &Settings) -> Vec<Alternative> {
    let given =
        Some(in_force.symbols.clone()).filter(|symbols| !Symbols::CHOICES.contains(symbols));
    let alternative = |symbols: Symbols| {
        let name = excerpt(&symbols.to_string());
        Alternative::new(name, draft, Ok(Settings { symbols, ..draft.clone() }))
    };
    Symbols::CHOICES.into_iter().chain(given).map(alternative).collect()
}

fn on_board(name: impl ToString, draft: &Settings, rules: Result<Rules, String>) -> Alternative {
    Alternative::new(name, draft, rules.map(|rules| Settings { rules, ..draft.clone() }))
}

/// An alternative for each size up to `largest`. `board` gives a size's holes and colours.
fn sizes(
    draft: &Settings,
    largest: usize,
    board: impl Fn(usize) -> (usize, usize),
) -> Vec<Alternative> {
    let alternative = |size| {
        let (holes, colours) = board(size);
        on_board(
            size,
            draft,
            draft.rules.resized(holes, colours).map_err(|error| error.to_string()),
        )
    };
    (1..=largest).map(alternative).collect()
}

/// `names` gives the name of each alternative, and whether the rule is on in it.
fn house_rule(draft: &Settings, rule: HouseRule, names: [(&str, bool); 2]) -> Vec<Alternative> {
    let rules = |is_on| match draft.rules.with(rule, is_on) {
        Ok(rules) if rules.has(rule) == is_on => Ok(rules),
        Ok(_) => Err("every row is a legal guess on this board already".to_owned()),
        Err(error) => Err(error.to_string()),
    };
    names.map(|(name, is_on)| on_board(name, draft, rules(is_on))).into()
}
