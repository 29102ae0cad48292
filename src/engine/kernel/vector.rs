//! The few operations that the kernel asks of a vector, and their portable form.

/// The codes in one block of a matrix.
pub(crate) const BLOCK: usize = 512;
pub(super) const WORDS: usize = BLOCK / 64;

/// One bit for each code of a block, as kept in memory.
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

/// 512 bits in registers.
///
/// Code over this trait must be `#[inline(always)]` and keep vectors out of closures, or it is
/// compiled apart from the back end's instruction set and every operation becomes a call.
pub(super) trait Vector: Copy {
    /// How many the registers hold.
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

    /// Set where at least two of the three are: the carry of a full adder.
    #[inline(always)]
    fn majority(self, b: Self, c: Self) -> Self {
        self.and(b).or(c.and(self.xor(b)))
    }

    /// The even words of the two in turn, and the odd ones.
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
