//! Estimates the variance of a guess's blacks among codes that have the same colour multiset.

use crate::engine::board::{Code, Rules};

/// The covariance matrix, over a sample, of the indicator variables "this place holds this colour",
/// after linear regression has removed what the number of copies of each colour explains. A guess's
/// blacks are a sum of such indicators, so their variance is a sum of covariances.
pub(super) struct Covariance {
    colours: usize,
    /// The number of indicator variables, which is holes times colours.
    cells: usize,
    matrix: Vec<f32>,
}

impl Covariance {
    pub(super) fn within_multisets(rules: Rules, sample: &[Code]) -> Self {
        let (colours, cells) = (rules.colours(), rules.holes() * rules.colours());
        let mut this = Self { colours, cells, matrix: vec![0.0; cells * cells] };
        for code in sample {
            for one in this.cells_of(code) {
                this.cells_of(code).for_each(|other| this.matrix[one * cells + other] += 1.0);
            }
        }
        this.matrix.iter_mut().for_each(|both| *both /= sample.len() as f32);
        let means: Vec<_> = (0..cells).map(|cell| this.row(cell)[cell]).collect();
        this.subtract(&means, 1.0);
        // Regress on the copies of each colour in turn, unless they hardly vary.
        for colour in 0..colours {
            let copies = |row: &[f32]| row[colour..].iter().step_by(colours).sum::<f32>();
            let with_copies: Vec<_> = this.matrix.chunks(cells).map(copies).collect();
            if copies(&with_copies) > 1e-3 {
                this.subtract(&with_copies, 1.0 / copies(&with_copies));
            }
        }
        this
    }

    /// The variance of the blacks that `guess` gets.
    pub(super) fn of_blacks(&self, guess: &Code) -> f32 {
        let row_sum = |one| self.cells_of(guess).map(|other| self.row(one)[other]).sum::<f32>();
        self.cells_of(guess).map(row_sum).sum::<f32>().max(0.0)
    }

    fn cells_of<'a>(&self, code: &'a Code) -> impl Iterator<Item = usize> + use<'a> {
        let colours = self.colours;
        code.symbols()
            .iter()
            .enumerate()
            .map(move |(place, &symbol)| place * colours + usize::from(symbol))
    }

    fn row(&self, cell: usize) -> &[f32] {
        &self.matrix[cell * self.cells..][..self.cells]
    }

    /// Subtracts `scale` times the outer product of `vector` with itself.
    fn subtract(&mut self, vector: &[f32], scale: f32) {
        for (row, &one) in self.matrix.chunks_mut(self.cells).zip(vector) {
            row.iter_mut().zip(vector).for_each(|(both, other)| *both -= scale * one * other);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_order_makes_the_blacks_vary() {
        let rules: Rules = "4x3".parse().unwrap();
        let covariance = Covariance::within_multisets(rules, &Vec::from_iter(rules.codes()));
        let variance = |symbols| covariance.of_blacks(&Code::new(rules, symbols).unwrap());
        // The blacks of 0000 equal the copies of colour 0, so the multiset explains them fully. The
        // blacks of 0011 have a variance of 8/9. The copies of the third colour, each of which
        // costs half a black, explain 2/9 of that.
        assert!(variance(&[0, 0, 0, 0]) < 1e-5);
        assert!((variance(&[0, 0, 1, 1]) - 6.0 / 9.0).abs() < 1e-5);
    }
}
