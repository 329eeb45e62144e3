//! The choice of a kind of vector at run time.

use super::portable::Portable;
use super::vector::Kernel;

/// Which vectors to run a [`Kernel`] with. The answers are the same.
#[derive(Clone, Copy, Debug)]
pub(crate) enum VectorChoice {
    /// AVX2 if the processor has it.
    Fastest,
    #[cfg(test)]
    Portable,
}

impl VectorChoice {
    pub(crate) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self {
            #[cfg(target_arch = "x86_64")]
            VectorChoice::Fastest => {
                super::avx2::try_run(kernel).unwrap_or_else(K::run::<Portable>)
            }
            #[cfg(any(test, not(target_arch = "x86_64")))]
            _ => kernel.run::<Portable>(),
        }
    }
}

/// Keeps a comparison of the two paths from passing in silence when both are the portable one.
///
/// The warning goes straight to standard error, which the test harness does not hide. With
/// `GAMECLI_REQUIRE_AVX2` set, the test fails instead.
#[cfg(test)]
pub(crate) fn report_missing_vector_path() {
    use std::io::Write;

    struct VectorName;
    impl Kernel for VectorName {
        type Output = &'static str;

        fn run<V: super::vector::Vector>(self) -> &'static str {
            std::any::type_name::<V>()
        }
    }
    if VectorChoice::Fastest.run(VectorName) == VectorChoice::Portable.run(VectorName) {
        let warning = "reversi-core: AVX2 is not in use, so the vector path was NOT tested";
        assert!(std::env::var_os("GAMECLI_REQUIRE_AVX2").is_none(), "{warning}");
        writeln!(std::io::stderr(), "warning: {warning}").unwrap();
    }
}
