//! `mark4 man` and `mark4 completions`, both made from the definitions of the command lines.

use std::io::{self, Write};

use clap::{Arg, Args, Command, CommandFactory, ValueEnum, builder::PossibleValuesParser};
use clap_complete::Shell;
use clap_mangen::{
    Man,
    roff::{Roff, bold, roman},
};

use textwrap::{Options, WordSplitter};

use super::{Failure, Mark4, arguments::StrategyParser, mm::Mm};
use crate::engine::board::Preset;

/// The date in the footer of the manual pages: that of the present version.
const DATE: &str = "2026-12-31";

/// The description in the manual page. In `--help` it would push the options off the screen.
const DESCRIPTION: &str = "\
Find a hidden code from the scores of your guesses: how many symbols are in the right place, and \
how many in the wrong place. Without a subcommand, mark4 fills the terminal with two panes. The \
computer guesses your number on the left, and you guess its number on the right; the key ? explains \
the rules and every other key. The subcommands solve games played elsewhere and compare \
strategies, and mm(6) plays line by line.";

const EXIT_STATUSES: [(&str, &str); 5] = [
    ("0", "Done."),
    ("1", "No answer, as when the scores contradict each other or a game is not finished."),
    ("2", "Bad usage or input, a malformed file, a board too large for the request."),
    ("130", "Interrupted by Ctrl-C."),
    ("128+N", "Ended by signal N, such as 143 for SIGTERM and 129 for SIGHUP."),
];

const FILES: [(&str, &str); 2] = [
    ("~/.config/mark4/", "The options. XDG_CONFIG_HOME replaces ~/.config."),
    (
        "~/.local/share/mark4/",
        "Saved games and the history. XDG_DATA_HOME replaces ~/.local/share.",
    ),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Program {
    Mark4,
    Mm,
}

impl Program {
    fn command(self) -> Command {
        match self {
            Self::Mark4 => Mark4::command().long_about(DESCRIPTION),
            Self::Mm => Mm::command(),
        }
    }
}

#[derive(Args, Debug)]
#[command(after_help = "Examples:\n  mark4 completions bash\n  mark4 completions fish mm")]
pub(super) struct CompletionsArgs {
    /// The shell to write for
    #[arg(ignore_case = true)]
    shell: Shell,
    /// The program to complete
    #[arg(default_value = "mark4")]
    program: Program,
}

impl CompletionsArgs {
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let mut command = with_suggestions(self.program.command());
        let name = command.get_name().to_owned();
        // clap_complete panics when a write fails, as it does on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, name, &mut script);
        Ok(out.write_all(&script)?)
    }
}

/// `--rules` and `--against` take any board or file, so their parsers list no values. This gives
/// them the names that a shell should offer. Some shells then offer no files for `--against`.
fn with_suggestions(command: Command) -> Command {
    let suggest = |arg: Arg| match arg.get_long() {
        Some("rules") => arg.value_parser(PossibleValuesParser::new(Preset::names())),
        Some("against") => arg.value_parser(StrategyParser),
        _ => arg,
    };
    command.mut_args(suggest).mut_subcommands(with_suggestions)
}

#[derive(Args, Debug)]
#[command(after_help = "Examples:\n  mark4 man | man -l -\n  mark4 man mm > mm.6")]
pub(super) struct ManArgs {
    /// The program to describe
    #[arg(default_value = "mark4")]
    program: Program,
}

impl ManArgs {
    /// Prints one page for the program and all its subcommands, so there is one file to install.
    pub(super) fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let mut command = self.program.command().disable_help_subcommand(true);
        command.build();
        let name = command.get_name();
        let source = format!("{name} {}", command.get_version().unwrap_or_default());
        let man = Man::new(command.clone()).title(name.to_uppercase()).source(source);
        let man = man.section("6").date(DATE).manual("Games");
        let mut page = rendered(&man, &[Man::render_title, Man::render_name_section])?;
        page += &sections(&command)?;
        for subcommand in command.get_subcommands() {
            let heading = format!("{name} {}", subcommand.get_name()).to_uppercase();
            page += &Roff::new().control("SH", [heading.as_str()]).to_roff();
            page += &sections(subcommand)?.replace(".SH ", ".SS ");
        }
        if self.program == Program::Mark4 {
            page += &list_section("FILES", &FILES);
        }
        page += &list_section("EXIT STATUS", &EXIT_STATUSES);
        // Each piece brings the same preamble, and the page needs it once.
        let preamble = Roff::new().render();
        Ok(write!(out, "{preamble}{}", with_short_lines(&page.replace(&preamble, "")))?)
    }
}

/// Wraps the running text of a page, since `mandoc -Tlint` asks for lines of up to 80 bytes.
fn with_short_lines(page: &str) -> String {
    // `\&` prints nothing, and keeps a line that begins with a full stop from being a request.
    let options = Options::new(72)
        .subsequent_indent("\\&")
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    let mut wrapped = String::new();
    let mut is_verbatim = false;
    for line in page.lines() {
        is_verbatim = line == ".nf" || (is_verbatim && line != ".fi");
        if is_verbatim || line.starts_with('.') {
            wrapped += line;
        } else {
            wrapped += &textwrap::fill(line, &options);
        }
        wrapped.push('\n');
    }
    wrapped
}

type Section = fn(&Man, &mut dyn Write) -> io::Result<()>;

fn rendered(man: &Man, sections: &[Section]) -> io::Result<String> {
    let mut roff = Vec::new();
    sections.iter().try_for_each(|section| section(man, &mut roff))?;
    Ok(String::from_utf8_lossy(&roff).into_owned())
}

/// What the page says of one command: synopsis, description, options and examples.
fn sections(command: &Command) -> io::Result<String> {
    let usage = command.clone().render_usage().to_string();
    let mut synopsis = Roff::new();
    synopsis.control("SH", ["SYNOPSIS"]);
    verbatim(&mut synopsis, usage.trim_start_matches("Usage:"));
    let man = Man::new(command.clone().mut_args(with_values_in_one_line));
    let own = rendered(&man, &[Man::render_description_section, Man::render_options_section])?;
    let mut examples = Roff::new();
    if let Some(help) = command.get_after_help() {
        examples.control("SH", ["EXAMPLES"]);
        verbatim(&mut examples, help.to_string().trim_start_matches("Examples:"));
    }
    Ok(synopsis.to_roff() + &own + &examples.to_roff())
}

fn verbatim(roff: &mut Roff, lines: &str) {
    roff.control("nf", []);
    for line in lines.trim().lines() {
        roff.text([roman(line.trim())]);
    }
    roff.control("fi", []);
}

/// Lists an argument's values in its help line. clap_mangen would give each value a paragraph.
fn with_values_in_one_line(arg: Arg) -> Arg {
    let values: Vec<_> =
        arg.get_possible_values().iter().map(|v| v.get_name().to_owned()).collect();
    match arg.get_help().filter(|_| !values.is_empty()) {
        Some(help) => {
            let help = format!("{help}: {}", values.join(", "));
            arg.help(help).hide_possible_values(true)
        }
        None => arg,
    }
}

fn list_section(heading: &str, items: &[(&str, &str)]) -> String {
    let mut roff = Roff::new();
    roff.control("SH", [heading]);
    for &(term, meaning) in items {
        roff.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
    roff.to_roff()
}
