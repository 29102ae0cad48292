//! Run-time dispatch to the CPU's SIMD instructions. All the crate's unsafe code is in this file.

use std::sync::OnceLock;

use super::vector::{Bits, Vector};

/// The value of `HOLES` for the version of an operation that reads the number of holes at run time.
pub(super) const ANY_HOLES: usize = 0;

/// The number of holes, as a constant where the operation was compiled for one.
#[inline(always)]
pub(super) fn holes_of<const HOLES: usize>(holes: usize) -> usize {
    if HOLES == ANY_HOLES { holes } else { HOLES }
}

/// An algorithm written once for every back end.
pub(super) trait Operation {
    type Output;

    fn run<V: Vector, const HOLES: usize>(self) -> Self::Output;
}

/// An instruction set that this CPU has. Only [`Backend::available`] makes one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Backend(Level);

#[derive(Clone, Copy, Debug)]
enum Level {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "aarch64")]
    Neon,
}

static CHOSEN: OnceLock<Backend> = OnceLock::new();

/// Makes the whole process use the back end with this name, such as `avx2` or `portable`, for
/// benchmarks. Returns false if this CPU lacks it, or if a back end has already been chosen.
pub(crate) fn choose_kernel(name: &str) -> bool {
    let is_named = |backend: &Backend| format!("{:?}", backend.0).eq_ignore_ascii_case(name);
    Backend::available().into_iter().find(is_named).is_some_and(|found| CHOSEN.set(found).is_ok())
}

impl Backend {
    /// The back ends that this CPU can run, the fastest last.
    pub(super) fn available() -> Vec<Self> {
        #[cfg(target_arch = "x86_64")]
        let vectorised = x86::levels();
        #[cfg(target_arch = "aarch64")]
        let vectorised = std::arch::is_aarch64_feature_detected!("neon").then_some(Level::Neon);
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        let vectorised = [];
        [Level::Portable].into_iter().chain(vectorised).map(Self).collect()
    }

    /// The fastest back end, unless [`choose_kernel`] has named another.
    pub(super) fn chosen() -> Self {
        *CHOSEN.get_or_init(|| Self::available().pop().unwrap_or(Self(Level::Portable)))
    }

    /// Runs `operation`. It is monomorphised for each common number of holes, so that its loops are
    /// unrolled and its counters stay in registers.
    pub(super) fn run<Op: Operation>(self, holes: usize, operation: Op) -> Op::Output {
        match holes {
            3 => self.run_for::<Op, 3>(operation),
            4 => self.run_for::<Op, 4>(operation),
            5 => self.run_for::<Op, 5>(operation),
            6 => self.run_for::<Op, 6>(operation),
            _ => self.run_for::<Op, ANY_HOLES>(operation),
        }
    }

    /// Like [`Self::run`], with versions for seven and eight holes too. Those take long to compile,
    /// so they are only for the operation that tournaments spend their time in.
    pub(super) fn run_wide<Op: Operation>(self, holes: usize, operation: Op) -> Op::Output {
        match holes {
            7 => self.run_for::<Op, 7>(operation),
            8 => self.run_for::<Op, 8>(operation),
            _ => self.run(holes, operation),
        }
    }

    pub(super) fn run_for<Op: Operation, const HOLES: usize>(self, operation: Op) -> Op::Output {
        match self.0 {
            Level::Portable => portable::<Op, HOLES>(operation),
            // SAFETY: a `Backend` holds only a level whose features were detected.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe { x86::avx2::<Op, HOLES>(operation) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => unsafe { x86::avx512::<Op, HOLES>(operation) },
            // SAFETY: as above.
            #[cfg(target_arch = "aarch64")]
            Level::Neon => unsafe { arm::neon::<Op, HOLES>(operation) },
        }
    }
}

/// This is not inlined, so that the other back ends do not pay to set up its large stack frame.
#[inline(never)]
fn portable<Op: Operation, const HOLES: usize>(operation: Op) -> Op::Output {
    operation.run::<Bits, HOLES>()
}

/// SAFETY of every block here: `Ymm` and `Zmm` are private, and are named only by the functions
/// that enable their instructions. Both have the size of `Bits`, and any bit pattern is valid for
/// all three types.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::{
        arch::x86_64::*,
        hint::black_box,
        mem::{MaybeUninit, transmute},
    };

    use super::{Bits, Level, Operation, Vector};

    pub(super) fn levels() -> impl Iterator<Item = Level> {
        let avx2 = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
        let avx512 = avx2 && is_x86_feature_detected!("avx512f");
        avx2.then_some(Level::Avx2).into_iter().chain(avx512.then_some(Level::Avx512))
    }

    #[target_feature(enable = "avx2,popcnt")]
    pub(super) fn avx2<Op: Operation, const HOLES: usize>(operation: Op) -> Op::Output {
        align_stack();
        operation.run::<Ymm, HOLES>()
    }

    #[target_feature(enable = "avx512f,popcnt")]
    pub(super) fn avx512<Op: Operation, const HOLES: usize>(operation: Op) -> Op::Output {
        align_stack();
        operation.run::<Zmm, HOLES>()
    }

    /// Aligns the stack frame to 64 bytes by putting an aligned local in it. Otherwise the compiler
    /// may spill vectors across cache lines.
    #[inline(always)]
    fn align_stack() {
        black_box(&MaybeUninit::<Bits>::uninit());
    }

    #[derive(Clone, Copy)]
    #[repr(C)]
    struct Ymm(__m256i, __m256i);

    impl Vector for Ymm {
        #[inline(always)]
        fn load(bits: &Bits) -> Self {
            unsafe { transmute(*bits) }
        }
        #[inline(always)]
        fn store(self) -> Bits {
            unsafe { transmute(self) }
        }
        #[inline(always)]
        fn and(self, other: Self) -> Self {
            unsafe { Self(_mm256_and_si256(self.0, other.0), _mm256_and_si256(self.1, other.1)) }
        }
        #[inline(always)]
        fn or(self, other: Self) -> Self {
            unsafe { Self(_mm256_or_si256(self.0, other.0), _mm256_or_si256(self.1, other.1)) }
        }
        #[inline(always)]
        fn xor(self, other: Self) -> Self {
            unsafe { Self(_mm256_xor_si256(self.0, other.0), _mm256_xor_si256(self.1, other.1)) }
        }
        #[inline(always)]
        fn shift_left(self, by: u32) -> Self {
            unsafe {
                let by = _mm_cvtsi32_si128(by as i32);
                Self(_mm256_sll_epi64(self.0, by), _mm256_sll_epi64(self.1, by))
            }
        }
        #[inline(always)]
        fn shift_right(self, by: u32) -> Self {
            unsafe {
                let by = _mm_cvtsi32_si128(by as i32);
                Self(_mm256_srl_epi64(self.0, by), _mm256_srl_epi64(self.1, by))
            }
        }
        #[inline(always)]
        fn is_zero(self) -> bool {
            unsafe {
                let either = _mm256_or_si256(self.0, self.1);
                _mm256_testz_si256(either, either) != 0
            }
        }
        #[inline(always)]
        fn unzip(self, other: Self) -> (Self, Self) {
            /// Swaps the middle two words.
            const ORDER: i32 = 0b11_01_10_00;
            unsafe {
                let evens = Self(
                    _mm256_permute4x64_epi64::<ORDER>(_mm256_unpacklo_epi64(self.0, self.1)),
                    _mm256_permute4x64_epi64::<ORDER>(_mm256_unpacklo_epi64(other.0, other.1)),
                );
                let odds = Self(
                    _mm256_permute4x64_epi64::<ORDER>(_mm256_unpackhi_epi64(self.0, self.1)),
                    _mm256_permute4x64_epi64::<ORDER>(_mm256_unpackhi_epi64(other.0, other.1)),
                );
                (evens, odds)
            }
        }
    }

    #[derive(Clone, Copy)]
    #[repr(transparent)]
    struct Zmm(__m512i);

    impl Vector for Zmm {
        const REGISTERS: usize = 32;

        #[inline(always)]
        fn load(bits: &Bits) -> Self {
            unsafe { transmute(*bits) }
        }
        #[inline(always)]
        fn store(self) -> Bits {
            unsafe { transmute(self) }
        }
        #[inline(always)]
        fn and(self, other: Self) -> Self {
            unsafe { Self(_mm512_and_si512(self.0, other.0)) }
        }
        #[inline(always)]
        fn or(self, other: Self) -> Self {
            unsafe { Self(_mm512_or_si512(self.0, other.0)) }
        }
        #[inline(always)]
        fn xor(self, other: Self) -> Self {
            unsafe { Self(_mm512_xor_si512(self.0, other.0)) }
        }
        #[inline(always)]
        fn shift_left(self, by: u32) -> Self {
            unsafe { Self(_mm512_sll_epi64(self.0, _mm_cvtsi32_si128(by as i32))) }
        }
        #[inline(always)]
        fn shift_right(self, by: u32) -> Self {
            unsafe { Self(_mm512_srl_epi64(self.0, _mm_cvtsi32_si128(by as i32))) }
        }
        #[inline(always)]
        fn is_zero(self) -> bool {
            unsafe { _mm512_test_epi64_mask(self.0, self.0) == 0 }
        }
        #[inline(always)]
        fn majority(self, b: Self, c: Self) -> Self {
            /// The truth table of "at least two of three".
            const MAJORITY: i32 = 0b1110_1000;
            unsafe { Self(_mm512_ternarylogic_epi64::<MAJORITY>(self.0, b.0, c.0)) }
        }
        #[inline(always)]
        fn unzip(self, other: Self) -> (Self, Self) {
            unsafe {
                let evens = _mm512_setr_epi64(0, 2, 4, 6, 8, 10, 12, 14);
                let odds = _mm512_setr_epi64(1, 3, 5, 7, 9, 11, 13, 15);
                (
                    Self(_mm512_permutex2var_epi64(self.0, evens, other.0)),
                    Self(_mm512_permutex2var_epi64(self.0, odds, other.0)),
                )
            }
        }
    }
}

/// NEON has its own back end because, with the portable one, the compiler keeps some words of
/// `Bits` in scalar registers and keeps moving them to vector registers and back.
///
/// SAFETY of every block here: as for `x86`.
#[cfg(target_arch = "aarch64")]
mod arm {
    use std::{arch::aarch64::*, mem::transmute};

    use super::{Bits, Operation, Vector};

    #[inline(never)]
    #[target_feature(enable = "neon")]
    pub(super) fn neon<Op: Operation, const HOLES: usize>(operation: Op) -> Op::Output {
        operation.run::<Quad, HOLES>()
    }

    #[derive(Clone, Copy)]
    #[repr(transparent)]
    struct Quad([uint64x2_t; 4]);

    macro_rules! each_register {
        ($index:ident => $register:expr) => {
            Quad(unsafe {
                [
                    {
                        let $index = 0;
                        $register
                    },
                    {
                        let $index = 1;
                        $register
                    },
                    {
                        let $index = 2;
                        $register
                    },
                    {
                        let $index = 3;
                        $register
                    },
                ]
            })
        };
    }

    impl Vector for Quad {
        #[inline(always)]
        fn load(bits: &Bits) -> Self {
            unsafe { transmute(*bits) }
        }
        #[inline(always)]
        fn store(self) -> Bits {
            unsafe { transmute(self) }
        }
        #[inline(always)]
        fn and(self, other: Self) -> Self {
            each_register!(i => vandq_u64(self.0[i], other.0[i]))
        }
        #[inline(always)]
        fn or(self, other: Self) -> Self {
            each_register!(i => vorrq_u64(self.0[i], other.0[i]))
        }
        #[inline(always)]
        fn xor(self, other: Self) -> Self {
            each_register!(i => veorq_u64(self.0[i], other.0[i]))
        }
        #[inline(always)]
        fn shift_left(self, by: u32) -> Self {
            each_register!(i => vshlq_u64(self.0[i], vdupq_n_s64(by.into())))
        }
        #[inline(always)]
        fn shift_right(self, by: u32) -> Self {
            each_register!(i => vshlq_u64(self.0[i], vdupq_n_s64(-i64::from(by))))
        }
        #[inline(always)]
        fn is_zero(self) -> bool {
            let [a, b, c, d] = self.0;
            unsafe {
                vmaxvq_u32(vreinterpretq_u32_u64(vorrq_u64(vorrq_u64(a, b), vorrq_u64(c, d)))) == 0
            }
        }
        #[inline(always)]
        fn majority(self, b: Self, c: Self) -> Self {
            // Where the first two differ, the third decides.
            each_register!(i => vbslq_u64(veorq_u64(self.0[i], b.0[i]), c.0[i], self.0[i]))
        }
    }
}
