//! Bit-sliced arithmetic on 512 small numbers at once.
//!
//! The numbers are stored as a slice of vectors, one for each binary digit, lowest digit first.
//! Each lane holds one number.

use super::vector::{Bits, Vector};
use crate::engine::board::MAX_HOLES;

/// The number of binary digits needed to hold values up to `most`.
#[inline(always)]
pub(super) const fn digits_for(most: usize) -> usize {
    (usize::BITS - most.leading_zeros()) as usize
}

/// Adds 1 in the lanes where `carry` is set, with a ripple of half adders. The sum must fit in
/// `digits`.
#[inline(always)]
pub(super) fn add_one<V: Vector>(digits: &mut [V], mut carry: V) {
    for digit in digits {
        (*digit, carry) = (digit.xor(carry), digit.and(carry));
    }
}

/// A full adder: adds `a` and `b` to `digit`, and returns the carry.
#[inline(always)]
pub(super) fn full_add<V: Vector>(digit: &mut V, a: V, b: V) -> V {
    let carry = digit.majority(a, b);
    *digit = digit.xor(a).xor(b);
    carry
}

/// Adds four bits to a number with carry-save adders, as in the Harley-Seal population count. The
/// number must have at least two digits, and the sum must fit in them.
#[inline(always)]
pub(super) fn add_four<V: Vector>(digits: &mut [V], [a, b, c, d]: [V; 4]) {
    let twos = [full_add(&mut digits[0], a, b), full_add(&mut digits[0], c, d)];
    let fours = full_add(&mut digits[1], twos[0], twos[1]);
    add_one(&mut digits[2..], fours);
}

/// Counts how many of `inputs` are set in each lane, with a tree of carry-save adders. It
/// overwrites `inputs`.
#[inline(always)]
pub(super) fn count<V: Vector, const DIGITS: usize>(inputs: &mut [V]) -> [V; DIGITS] {
    let mut sum = [V::zero(); DIGITS];
    // This is unrolled by hand. The compiler does not unroll a loop with such a long body, and then
    // keeps the inputs in memory.
    halve(&mut sum, 0, inputs);
    halve(&mut sum, 1, inputs);
    halve(&mut sum, 2, inputs);
    halve(&mut sum, 3, inputs);
    halve(&mut sum, 4, inputs);
    for rank in 5..DIGITS {
        halve(&mut sum, rank, inputs);
    }
    sum
}

/// Computes digit `rank` of the count, and leaves the carries, half as many as its inputs, at the
/// front of `inputs` for the next digit.
#[inline(always)]
fn halve<V: Vector>(sum: &mut [V], rank: usize, inputs: &mut [V]) {
    let (Some(digit), left) = (sum.get_mut(rank), inputs.len() >> rank) else { return };
    if left % 2 == 1 {
        *digit = inputs[left - 1];
    }
    for pair in 0..left / 2 {
        let (a, b) = (inputs[2 * pair], inputs[2 * pair + 1]);
        inputs[pair] = if pair == 0 && left.is_multiple_of(2) {
            *digit = a.xor(b);
            a.and(b)
        } else {
            full_add(digit, a, b)
        };
    }
}

/// The lanes whose number is `least` or more.
#[inline(always)]
pub(super) fn at_least<V: Vector>(digits: &[V], least: u32) -> V {
    if u64::from(least) >> digits.len() != 0 {
        return V::zero();
    }
    let mut so_far = V::splat(u64::MAX);
    for (rank, &digit) in digits.iter().enumerate() {
        so_far = if least >> rank & 1 == 1 { so_far.and(digit) } else { so_far.or(digit) };
    }
    so_far
}

/// A count in one-hot form: element `n` has the lanes in which the count is exactly `n`.
pub(super) type OneHot<V> = [V; MAX_HOLES + 1];

/// The number of binary digits in a count of blacks or of matches.
pub(super) const COUNT_DIGITS: usize = digits_for(MAX_HOLES);

/// Counts, in each lane, how many of the planes with the indices in `chosen` are set.
#[inline(always)]
pub(super) fn count_planes<V: Vector>(planes: &[Bits], chosen: &[u16]) -> [V; COUNT_DIGITS] {
    let mut inputs = [V::zero(); MAX_HOLES];
    for (input, &plane) in inputs.iter_mut().zip(chosen) {
        *input = V::load(&planes[usize::from(plane)]);
    }
    count(&mut inputs[..chosen.len()])
}

/// Counts as [`count_planes`] does, and writes the result to `tally` in one-hot form.
#[inline(always)]
pub(super) fn tally<V: Vector>(planes: &[Bits], chosen: &[u16], tally: &mut OneHot<V>) {
    let most = chosen.len();
    let sum = count_planes::<V>(planes, chosen);
    for (value, lanes) in tally[..=most].iter_mut().enumerate() {
        *lanes = V::splat(u64::MAX);
        for (rank, &digit) in sum[..digits_for(most)].iter().enumerate() {
            if value >> rank & 1 == 1 {
                *lanes = lanes.and(digit);
            } else if value | 1 << rank <= most {
                // A 0 digit needs no test if a 1 in its place would make the count exceed `most`.
                *lanes = lanes.and(digit.not());
            }
        }
    }
}

/// Turns eight bit-sliced digits into one byte per lane, by transposing 8×8 bit matrices. The
/// number of `lane` ends up in byte `lane / 8` of vector `lane % 8`.
#[inline(always)]
pub(super) fn transposed_bytes<V: Vector>(mut rows: [V; 8]) -> [V; 8] {
    for (step, mask) in [(1, 0x55), (2, 0x33), (4, 0x0f)] {
        let mask = V::splat(u64::from_ne_bytes([mask; 8]));
        for low in 0..rows.len() {
            if low & step == 0 {
                let swap = rows[low].shift_right(step as u32).xor(rows[low + step]).and(mask);
                rows[low + step] = rows[low + step].xor(swap);
                rows[low] = rows[low].xor(swap.shift_left(step as u32));
            }
        }
    }
    rows
}
