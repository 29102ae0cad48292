//! Plays by reading the screen, as a person would.

use mark4::{Code, Rules};

use crate::terminal::{Home, Terminal};

/// The first targets of `--seed 7`.
pub const TARGETS: [&str; 3] = ["6495", "0126", "1936"];

fn code(text: &str) -> Code {
    Code::new(Rules::MARK4, &text.bytes().map(|digit| digit - b'0').collect::<Vec<_>>()).unwrap()
}

impl Terminal {
    /// The digits that follow `start` on a line, once there are four.
    #[track_caller]
    pub fn number_after(&mut self, start: &str) -> String {
        self.wait_for(start, |terminal| {
            let text = terminal.text();
            let rest = text.split_once(start)?.1.trim_start_matches([' ', '◇', '[', '(']);
            let digits = rest.chars().take(12).filter(|&glyph| glyph != ' ').take(4);
            Some(digits.collect::<String>())
                .filter(|all| all.len() == 4 && all.parse::<u16>().is_ok())
        })
    }

    /// The computer's guess in `row`, once the focused Guesser asks for its score.
    #[track_caller]
    pub fn asked(&mut self, row: usize) -> String {
        let start = format!("\n┃ {row}");
        self.wait_for("a guess to score", |terminal| {
            terminal.text().split_once(&start)?.1.split('┃').next()?.contains("? ?").then_some(())
        });
        self.number_after(&start)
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
