//! What the terminal can show, as far as the environment tells.

use super::system;
use crate::tui::theme::{Capabilities, ColourDepth};

pub(crate) fn capabilities() -> Capabilities {
    let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);

    let term = variable("TERM").unwrap_or_default();
    // The Linux console speaks UTF-8, but its fonts lack most of the game's glyphs.
    let is_linux_console =
        term == "linux" || term.starts_with("linux-") || term.ends_with(".linux");
    let true_colour = matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit"));
    Capabilities {
        colours: match system::listed_colours(&term).unwrap_or_else(|| colours_by_name(&term)) {
            ..8 => ColourDepth::None,
            _ if true_colour => ColourDepth::Full,
            8..16 => ColourDepth::Eight,
            16..256 => ColourDepth::Sixteen,
            256.. => ColourDepth::Full,
        },
        colour_wanted: variable("NO_COLOR").is_none(),
        unicode: !is_linux_console
            && locale.map_or(cfg!(windows), |locale| is_utf8(&locale, charmap)),
        sends_emoji: !cfg!(windows),
        background: None,
    }
}

/// Some locales, such as `en_IN`, do not name their character set, so the system is asked. A locale
/// that it does not know has come over ssh, most likely from a terminal that uses UTF-8.
fn is_utf8(locale: &str, charmap: impl FnOnce() -> Option<String>) -> bool {
    let says_utf8 = |name: &str| name.to_lowercase().replace('-', "").contains("utf8");
    match locale {
        "C" | "POSIX" => false,
        _ if locale.contains('.') => says_utf8(locale),
        _ => charmap().is_none_or(|charmap| says_utf8(&charmap)),
    }
}

/// The character set of the locale, if the system has that locale.
fn charmap() -> Option<String> {
    let output = std::process::Command::new("locale").arg("charmap").output().ok()?;
    String::from_utf8(output.stdout)
        .ok()
        .filter(|_| output.status.success() && output.stderr.is_empty())
}

/// The colours of a terminal that terminfo does not list, which is most often a new one.
fn colours_by_name(term: &str) -> i32 {
    let is_dec = term.strip_prefix("vt").is_some_and(|rest| rest.starts_with(char::is_numeric));
    match term.rsplit('-').next() {
        Some("256color" | "direct") => 256,
        Some("16color" | "88color") => 16,
        Some("linux" | "ansi" | "color") => 8,
        Some("mono" | "m") => 0,
        _ if is_dec => 0,
        _ => 256,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_has_the_character_set_that_it_names_or_else_its_own() {
        let of = |locale, charmap: Option<&str>| is_utf8(locale, || charmap.map(String::from));
        assert!(of("de_DE.utf8", None) && of("en_IN", Some("UTF-8\n")) && of("en_IN", None));
        assert!(
            !of("en_IN.ISO-8859-1", None) && !of("en_US", Some("ISO-8859-1\n")) && !of("C", None)
        );
    }

    #[test]
    fn an_unlisted_terminal_is_known_by_its_name() {
        let names = ["vte-256color", "vte", "xterm-16color", "linux", "xterm-mono", "vt420", ""];
        assert_eq!(names.map(colours_by_name), [256, 256, 16, 8, 0, 0, 256]);
    }
}
