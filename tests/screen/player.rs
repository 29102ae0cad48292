//! Plays by reading the screen, as a person would.

use mark4::{Code, Rules};

use crate::terminal::{Home, Terminal};

/// The first targets of `--seed 7`.
pub const TARGETS: [&str; 3] = ["6495", "0126", "1936"];

fn code(text: &str) -> Code {
    Code::new(Rules::MARK4, &text.bytes().map(|digit| digit - b'0').collect::<Vec<_>>()).unwrap()
}

/// The number that `holes` spells, if it has four digits and only spaces besides.
fn number_in(holes: &str) -> Option<String> {
    Some(holes.replace(' ', "")).filter(|digits| digits.len() == 4 && digits.parse::<u16>().is_ok())
}

impl Terminal {
    /// The target of the pane with the focus, once it is shown.
    #[track_caller]
    pub fn target(&mut self) -> String {
        self.wait_for("the target", |terminal| {
            let text = terminal.text();
            let pane = text.lines().nth(2)?.split('┃').nth(1)?;
            number_in(pane.split_once("Target")?.0)
        })
    }

    /// The computer's guess in `row`, once the focused Guesser asks for its score.
    #[track_caller]
    pub fn asked(&mut self, row: usize) -> String {
        self.wait_for("a guess to score", |terminal| {
            let text = terminal.text();
            number_in(text.split_once(&format!("\n┃▸ {row} "))?.1.split_once("score _ _")?.0)
        })
    }

    /// Scores the guess in `row` truly. Gives whether it was right.
    #[track_caller]
    pub fn score(&mut self, row: usize, number: &str) -> bool {
        let score = code(&self.asked(row)).score(code(number));
        self.press(&format!("{}{}\r", score.black(), score.white()));
        score.black() == 4
    }

    pub fn quit(&mut self) {
        assert_eq!(self.press("q").ends(), 0);
    }
}

impl Home {
    /// The statistics of the first board, from a history of which every line can be read.
    pub fn statistics(&self) -> serde_json::Value {
        let output = self.run(&["stats", "--json"]);
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().next().unwrap().unwrap()
    }
}
