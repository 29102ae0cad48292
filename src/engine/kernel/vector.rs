//! The SIMD operations that the kernel needs, and their portable implementation.

/// The number of codes in one block of a bit matrix.
pub(crate) const BLOCK: usize = 512;
pub(super) const WORDS: usize = BLOCK / 64;

/// A plane as it is stored in memory: one bit for each code of a block.
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(64))]
pub(super) struct Bits(pub(super) [u64; WORDS]);

impl Bits {
    /// How many lanes are set.
    #[inline(always)]
    pub(super) fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The numbers of the lanes that are set, in order.
    #[inline(always)]
    pub(super) fn ones(self) -> impl Iterator<Item = usize> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let lane = index * 64 + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(lane)
        })
    }
}

macro_rules! each_word {
    ($index:ident => $word:expr) => {{
        let mut words = [0; WORDS];
        let mut $index = 0;
        while $index < WORDS {
            words[$index] = $word;
            $index += 1;
        }
        Bits(words)
    }};
}

/// A vector of 512 bits, held in registers.
///
/// Code that is generic over this trait must be `#[inline(always)]` and must keep vectors out of
/// closures. Otherwise it is compiled without the back end's target features, and every operation
/// becomes a function call.
pub(super) trait Vector: Copy {
    /// The number of these vectors that fit in the CPU's registers.
    const REGISTERS: usize = 8;

    fn load(bits: &Bits) -> Self;
    fn store(self) -> Bits;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Shifts each 64-bit word.
    fn shift_left(self, by: u32) -> Self;
    fn shift_right(self, by: u32) -> Self;
    fn is_zero(self) -> bool;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self::load(&Bits([word; WORDS]))
    }

    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0)
    }

    #[inline(always)]
    fn not(self) -> Self {
        self.xor(Self::splat(u64::MAX))
    }

    /// The bits that are set in at least two of the three vectors. This is a full adder's carry.
    #[inline(always)]
    fn majority(self, b: Self, c: Self) -> Self {
        self.and(b).or(c.and(self.xor(b)))
    }

    /// Deinterleaves the 16 words of `self` and `other` into the even-numbered and the odd-numbered
    /// ones.
    #[inline(always)]
    fn unzip(self, other: Self) -> (Self, Self) {
        let both = [self.store().0, other.store().0];
        let words = both.as_flattened();
        (Self::load(&each_word!(i => words[2 * i])), Self::load(&each_word!(i => words[2 * i + 1])))
    }
}

/// The portable back end: plain words, which the compiler turns into SSE2 or NEON where it can.
impl Vector for Bits {
    #[inline(always)]
    fn load(bits: &Bits) -> Self {
        *bits
    }
    #[inline(always)]
    fn store(self) -> Bits {
        self
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        each_word!(i => self.0[i] & other.0[i])
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        each_word!(i => self.0[i] | other.0[i])
    }
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        each_word!(i => self.0[i] ^ other.0[i])
    }
    #[inline(always)]
    fn shift_left(self, by: u32) -> Self {
        each_word!(i => self.0[i] << by)
    }
    #[inline(always)]
    fn shift_right(self, by: u32) -> Self {
        each_word!(i => self.0[i] >> by)
    }
    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0 == [0; WORDS]
    }
}
