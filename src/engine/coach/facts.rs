//! What the clues prove about single symbols.

use crate::engine::{
    board::{CancelToken, Code, Error, MAX_HOLES},
    position::{
        Position,
        large::{self, Constraint, Effort},
    },
};

/// What every code that fits the clues has in common. Bit `s` of a mask stands for symbol `s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Facts {
    possible: [u32; MAX_HOLES],
    present: u32,
}

impl Facts {
    /// What these codes have in common.
    pub(crate) fn of(codes: &[Code]) -> Self {
        let mut facts = Self { possible: [0; MAX_HOLES], present: u32::MAX };
        codes.iter().for_each(|&code| facts.admit(code));
        facts
    }

    /// False only when it is proved that the target does not have `symbol` in `place`.
    pub(crate) fn possible(&self, place: usize, symbol: u8) -> bool {
        self.possible.get(place).is_some_and(|&mask| has(mask, symbol))
    }

    /// True only when it is proved that the target has `symbol` somewhere.
    pub(crate) fn present(&self, symbol: u8) -> bool {
        has(self.present, symbol)
    }

    /// Drops whatever `code`, which may be the target, is a counterexample to.
    fn admit(&mut self, code: Code) {
        let mut used = 0;
        for (mask, &symbol) in self.possible.iter_mut().zip(code.symbols()) {
            *mask |= 1 << symbol;
            used |= 1 << symbol;
        }
        self.present &= used;
    }
}

fn has(mask: u32, symbol: u8) -> bool {
    mask.checked_shr(symbol.into()).is_some_and(|bits| bits & 1 == 1)
}

/// All that `position` proves; where its codes are only sampled, all that a short search proves.
pub(crate) fn facts(position: &Position, token: &CancelToken) -> Result<Facts, Error> {
    token.check()?;
    let mut facts = Facts::of(position.candidates());
    if position.is_exact() {
        return Ok(facts);
    }

    // What holds throughout the sample stands only if its opposite is shown to be impossible.
    let rules = position.rules();
    let clues = Constraint::of(position.clues());
    let is_impossible = |opposite: Constraint| {
        let found = large::any(rules, &[&[opposite], &clues[..]].concat(), Effort::Quick, token)?;
        Ok::<_, Error>(found.proves_none())
    };
    for symbol in 0..rules.colours() as u8 {
        if facts.present(symbol) && !is_impossible(Constraint::absent(rules, symbol))? {
            facts.present &= !(1 << symbol);
        }
        for place in 0..rules.holes() {
            if !facts.possible(place, symbol) && !is_impossible(Constraint::pinned(place, symbol))?
            {
                facts.possible[place] |= 1 << symbol;
            }
        }
    }
    Ok(facts)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{
        board::Rules,
        notation::{Alphabet, parse_clue},
    };

    #[test]
    fn a_board_too_large_to_list_has_the_facts_of_its_house_rules() {
        let token = CancelToken::default();
        let find = |board: &str, row: &str| {
            let rules = board.parse().unwrap();
            let clue = parse_clue(rules, &Alphabet::Standard, row).unwrap();
            facts(&Position::find(rules, &[clue], &token).unwrap(), &token).unwrap()
        };
        let blacks = find("8x10-nozero-blacks", "12345678=0,0");
        assert!(!blacks.possible(0, 0) && !blacks.possible(0, 1) && blacks.possible(1, 0));
        assert!(blacks.possible(1, 1) && !blacks.possible(1, 2));
        let free = find("8x12-distinct-nozero-free", "00000000=1,0");
        assert!(free.present(0) && !free.possible(0, 0) && free.possible(7, 0) && !free.present(1));
    }

    #[test]
    fn four_misplaced_digits_are_present_but_not_where_they_were() {
        let rules = Rules::MARK4;
        let token = CancelToken::default();
        let clue = parse_clue(rules, &Alphabet::Standard, "0123=0,4").unwrap();
        let facts = facts(&Position::find(rules, &[clue], &token).unwrap(), &token).unwrap();
        for symbol in 0..10 {
            assert_eq!(facts.present(symbol), symbol < 4);
            for place in 0..4 {
                assert_eq!(
                    facts.possible(place, symbol),
                    symbol < 4 && place != usize::from(symbol)
                );
            }
        }
    }
}
