//! Arithmetic on 512 small numbers at once, each kept as one bit of every vector, lowest digit first.

use super::vector::{Bits, Vector};
use crate::engine::board::MAX_HOLES;

/// The binary digits needed for numbers up to `most`.
#[inline(always)]
pub(super) const fn digits_for(most: usize) -> usize {
    (usize::BITS - most.leading_zeros()) as usize
}

/// Adds `carry` to a number that is known not to overflow.
#[inline(always)]
pub(super) fn add_one<V: Vector>(digits: &mut [V], mut carry: V) {
    for digit in digits {
        (*digit, carry) = (digit.xor(carry), digit.and(carry));
    }
}

/// Adds `a` and `b` to `digit`, and returns the carry.
#[inline(always)]
pub(super) fn full_add<V: Vector>(digit: &mut V, a: V, b: V) -> V {
    let carry = digit.majority(a, b);
    *digit = digit.xor(a).xor(b);
    carry
}

/// Adds four bits to a number of at least two digits that is known not to overflow. This is a step
/// of Harley and Seal's carry-save population count.
#[inline(always)]
pub(super) fn add_four<V: Vector>(digits: &mut [V], [a, b, c, d]: [V; 4]) {
    let twos = [full_add(&mut digits[0], a, b), full_add(&mut digits[0], c, d)];
    let fours = full_add(&mut digits[1], twos[0], twos[1]);
    add_one(&mut digits[2..], fours);
}

/// Counts, lane by lane, the `inputs` that are set; it uses them up as scratch space.
#[inline(always)]
pub(super) fn count<V: Vector, const DIGITS: usize>(inputs: &mut [V]) -> [V; DIGITS] {
    let mut sum = [V::zero(); DIGITS];
    // Written out, since a loop over such long bodies is not unrolled, and keeps the inputs in memory.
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

/// Works out one digit of a count, and leaves half as many carries at the front for the next.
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

/// For each count from 0 up, the lanes in which exactly that many of some planes are set.
pub(super) type Adder<V> = [V; MAX_HOLES + 1];

/// The digits of a count of blacks or of matches.
pub(super) const COUNT_DIGITS: usize = digits_for(MAX_HOLES);

/// Counts, lane by lane, the planes of a block that are named in `chosen`.
#[inline(always)]
pub(super) fn count_planes<V: Vector>(planes: &[Bits], chosen: &[u16]) -> [V; COUNT_DIGITS] {
    let mut inputs = [V::zero(); MAX_HOLES];
    for (input, &plane) in inputs.iter_mut().zip(chosen) {
        *input = V::load(&planes[usize::from(plane)]);
    }
    count(&mut inputs[..chosen.len()])
}

/// The same count, decoded into the lanes that have each value.
#[inline(always)]
pub(super) fn tally<V: Vector>(planes: &[Bits], chosen: &[u16], tally: &mut Adder<V>) {
    let most = chosen.len();
    let sum = count_planes::<V>(planes, chosen);
    for (value, lanes) in tally[..=most].iter_mut().enumerate() {
        *lanes = V::splat(u64::MAX);
        for (rank, &digit) in sum[..digits_for(most)].iter().enumerate() {
            if value >> rank & 1 == 1 {
                *lanes = lanes.and(digit);
            } else if value | 1 << rank <= most {
                // A zero digit needs no test where a one there would exceed the most possible.
                *lanes = lanes.and(digit.not());
            }
        }
    }
}

/// Transposes eight digits as 8×8 bit matrices. Afterwards plane `lane % 8` holds, in its byte
/// `lane / 8`, the eight digits of that lane's number.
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
