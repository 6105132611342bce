//! Choosing a kernel for the rule, and an instruction set for the processor.

use fearless_simd::{Level, Simd, SimdBase};

use super::lookup::Lookup;
use super::totalistic::{Conway, Totalistic};
use super::{Kernel, States};
use crate::rule::{Counts, Family, Neighbourhood, Rule};

/// An engine's inner loop, generic over the instruction set and the kernel.
pub(crate) trait KernelLoop {
    fn run<S: Simd, K: Kernel>(self, simd: S, kernel: &K);
}

/// A loop that needs no kernel, generic over the instruction set alone.
pub(crate) trait SimdLoop {
    fn run<S: Simd>(self, simd: S);
}

/// The instruction sets that the loops are compiled for. The library knows more, but those in
/// between would add to the build time and the program's size, and nothing to its speed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum InstructionSet {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Sse2(fearless_simd::Sse2),
    /// NEON, wasm's simd128 or the portable code: whichever the target is sure to have.
    #[cfg(not(target_arch = "x86_64"))]
    Baseline(Level),
    #[cfg(all(test, target_arch = "x86_64"))]
    Portable(fearless_simd::Fallback),
}

macro_rules! dispatch {
    ($set:expr, $simd:ident => $work:expr) => {
        match $set {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512($simd) => $simd.vectorize(#[inline(always)] || $work),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2($simd) => $simd.vectorize(#[inline(always)] || $work),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Sse2($simd) => $simd.vectorize(#[inline(always)] || $work),
            #[cfg(not(target_arch = "x86_64"))]
            InstructionSet::Baseline(level) => fearless_simd::dispatch!(level, $simd => $work),
            #[cfg(all(test, target_arch = "x86_64"))]
            InstructionSet::Portable($simd) => $work,
        }
    };
}

impl InstructionSet {
    /// Those that this processor has, the best first. Tests get the portable code too.
    pub fn available() -> Vec<Self> {
        let level = Level::new();
        let sets = [
            #[cfg(target_arch = "x86_64")]
            level.as_avx512().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            level.as_avx2().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            level.as_sse2().map(Self::Sse2),
            #[cfg(not(target_arch = "x86_64"))]
            Some(Self::Baseline(level)),
            #[cfg(all(test, not(target_arch = "x86_64")))]
            Some(Self::Baseline(Level::fallback())),
            #[cfg(all(test, target_arch = "x86_64"))]
            Some(Self::Portable(fearless_simd::Fallback::new())),
        ];
        sets.into_iter().flatten().collect()
    }

    pub fn best() -> Self {
        Self::available()[0]
    }

    /// The number of 32-bit lanes in a vector.
    pub fn lanes(self) -> usize {
        fn lanes<S: Simd>(_: S) -> usize {
            S::u32s::LEN
        }
        dispatch!(self, simd => lanes(simd))
    }

    #[inline]
    pub fn run(self, work: impl KernelLoop, kernel: &impl Kernel) {
        dispatch!(self, simd => work.run(simd, kernel));
    }

    /// SSE2 has no byte shuffle, but nearly every processor without AVX2 has that of SSE4.2. Its
    /// vectors are as wide.
    #[inline]
    fn run_with_shuffles(self, work: impl KernelLoop, kernel: &Lookup) {
        #[cfg(target_arch = "x86_64")]
        if let Self::Sse2(_) = self
            && let Some(simd) = Level::new().as_sse4_2()
        {
            return simd.vectorize(
                #[inline(always)]
                || work.run(simd, kernel),
            );
        }
        self.run(work, kernel);
    }

    /// Runs a loop that needs no kernel.
    pub fn run_simd(self, work: impl SimdLoop) {
        dispatch!(self, simd => work.run(simd));
    }
}

/// The kernel that was chosen for a rule.
#[derive(Clone)]
enum Chosen {
    Conway,
    Totalistic(Totalistic),
    Lookup(Box<Lookup>),
}

/// A rule compiled for the engines: its kernel, its states, and the instruction set to run them on.
#[derive(Clone)]
pub(crate) struct Stepper {
    kernel: Chosen,
    pub states: States,
    pub instructions: InstructionSet,
}

impl Stepper {
    /// Whether a kernel can run `rule`.
    pub fn can_run(rule: &Rule) -> bool {
        rule.table().is_some() && !matches!(rule.family(), Family::Super | Family::Investigator)
    }

    /// For a rule that [it can run](Self::can_run), and cells at an odd or an even generation. It
    /// uses the best instruction set that there is.
    pub fn new(rule: &Rule, is_odd: bool) -> Self {
        let table = rule.table().expect("a kernel can run the rule");
        // With B0 and S8, empty space comes alive for good, so the engines hold every cell
        // inverted.
        let table = match table.is_inverted(false) {
            true => table.inverted(),
            false => *table,
        };
        let neighbourhoods = [
            Neighbourhood::VonNeumann,
            Neighbourhood::Hexagonal,
            Neighbourhood::Moore,
        ];
        let counted = |neighbourhood| Some((table.counts(neighbourhood)?, neighbourhood));
        let kernel = match neighbourhoods.into_iter().find_map(counted) {
            Some((Counts::CONWAY, Neighbourhood::Moore)) => Chosen::Conway,
            Some((counts, neighbourhood)) => {
                Chosen::Totalistic(Totalistic::new(counts, neighbourhood))
            }
            None => Chosen::Lookup(Lookup::new(&table).into()),
        };
        Self {
            kernel,
            states: States::new(rule, is_odd),
            instructions: InstructionSet::best(),
        }
    }

    /// The time that the kernel takes for one generation of a window, in
    /// [units of cost](crate::engine::Engine::cost_of_fuel).
    pub fn window_cost(&self) -> f64 {
        /// The vector operations that are done in the time of a unit.
        const OPERATIONS_PER_UNIT: f64 = 260.0;
        let lanes = self.instructions.lanes();
        // For one vector. Only AVX-512 has sixteen lanes, and it needs fewer.
        let operations = match (&self.kernel, lanes == 16) {
            (Chosen::Conway, false) => 19,
            (Chosen::Conway, true) => 8,
            (Chosen::Totalistic(_), false) => 36,
            (Chosen::Totalistic(_), true) => 20,
            (Chosen::Lookup(_), false) => 144,
            (Chosen::Lookup(_), true) => 48,
        };
        (operations * 32 / lanes) as f64 / OPERATIONS_PER_UNIT
    }

    #[inline]
    pub fn run(&self, work: impl KernelLoop) {
        match &self.kernel {
            Chosen::Conway => self.instructions.run(work, &Conway),
            Chosen::Totalistic(kernel) => self.instructions.run(work, kernel),
            Chosen::Lookup(kernel) => self.instructions.run_with_shuffles(work, kernel),
        }
    }
}
