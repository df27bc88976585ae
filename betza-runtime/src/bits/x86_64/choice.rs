//! Chooses the best [`Cpu`](crate::bits::Cpu): from the build's flags if they tell, and else at run time.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::{Avx2, Avx512, X86};

/// Defines the baseline, given the conditions under which the flags promise each path.
macro_rules! baseline {
    ($avx2:meta, $avx512:meta) => {
        /// The best [`Cpu`](crate::bits::Cpu) that the build's flags promise.
        #[cfg($avx2)]
        pub type Baseline = X86<{ cfg!($avx512) }>;
        #[cfg($avx2)]
        /// Its value.
        pub const BASELINE: Baseline = X86(());
        /// The best [`Cpu`](crate::bits::Cpu) that the build's flags promise.
        #[cfg(not($avx2))]
        pub type Baseline = crate::bits::Portable;
        #[cfg(not($avx2))]
        /// Its value.
        pub const BASELINE: Baseline = crate::bits::Portable;

        /// Whether code has only the baseline's path. Without `std` nothing can ask the processor.
        pub const IS_SETTLED: bool = cfg!(any($avx2, not(feature = "std")));
    };
}

// AMD's processors before Zen 3 take hundreds of cycles for PEXT. Those that have BMI2 either lack ADX,
// or have SHA and no VAES. Flags for no particular processor, such as x86-64-v3, lack ADX too.
baseline!(
    all(
        target_feature = "avx2",
        target_feature = "bmi1",
        target_feature = "bmi2",
        target_feature = "lzcnt",
        target_feature = "popcnt",
        any(target_feature = "adx", target_feature = "avx512f"),
        any(target_feature = "vaes", not(target_feature = "sha"))
    ),
    all(target_feature = "avx512vbmi2", target_feature = "avx512vpopcntdq")
);

impl<const AVX512: bool> X86<AVX512> {
    /// The proof, if this processor has these instructions.
    #[cfg(any(feature = "std", test))]
    pub(crate) fn detect() -> Option<Self> {
        use std::is_x86_feature_detected as has;

        let has_avx2 =
            has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt");
        let has_avx512 =
            has!("avx512f") && has!("avx512bw") && has!("avx512vbmi2") && has!("avx512vpopcntdq");
        (has_avx2 && (has_avx512 || !AVX512)).then_some(X86(()))
    }
}

/// The paths that may be chosen at run time.
#[derive(Clone, Copy)]
pub enum Choice {
    Portable,
    Avx2(Avx2),
    Avx512(Avx512),
}

const NAMES: [&str; 3] = ["portable", "AVX2", "AVX-512"];

/// The index of the chosen path in `NAMES`, never one above `best()`; or `UNCHOSEN`.
static CHOSEN: AtomicU8 = AtomicU8::new(UNCHOSEN);
const UNCHOSEN: u8 = 3;

fn best() -> u8 {
    #[cfg(feature = "std")]
    {
        // Only AMD has SSE4a, and its PEXT became fast together with VAES.
        let has_fast_pext =
            !std::is_x86_feature_detected!("sse4a") || std::is_x86_feature_detected!("vaes");
        if has_fast_pext && Avx2::detect().is_some() {
            return 1 + u8::from(Avx512::detect().is_some());
        }
    }
    0
}

/// The path to take, or `None` before [`choose`] was first called.
#[inline(always)]
pub fn chosen() -> Option<Choice> {
    match CHOSEN.load(Relaxed) {
        1 => Some(Choice::Avx2(X86(()))),
        2 => Some(Choice::Avx512(X86(()))),
        0 => Some(Choice::Portable),
        _ => None,
    }
}

#[cold]
pub fn choose() {
    let _ = CHOSEN.compare_exchange(UNCHOSEN, best(), Relaxed, Relaxed);
}

/// Calls `test` with the name of each processor path that this build can take here, while all threads
/// take that path. Calls must not overlap.
pub fn on_every_cpu(mut test: impl FnMut(&str)) {
    if IS_SETTLED {
        return test("the build's own");
    }
    for index in 0..=best() {
        CHOSEN.store(index, Relaxed);
        test(NAMES[usize::from(index)]);
    }
}

/// Defines a function whose body is compiled for each [`Cpu`](crate::bits::Cpu), which it has as `$cpu`.
/// It is compiled for AVX-512 only if a condition follows that name, and holds.
macro_rules! on_best_cpu {
    ($(#[$meta:meta])* $vis:vis fn $name:ident<$($T:ident: $Bound:path),*>(
        $cpu:ident $(if $uses_avx512:expr)?, $($arg:ident: $Arg:ty),* $(,)?
    ) $(-> $Out:ty)? $body:block) => {
        $(#[$meta])*
        #[inline(always)]
        #[allow(unsafe_code)]
        $vis fn $name<$($T: $Bound),*>($($arg: $Arg),*) $(-> $Out)? {
            use $crate::bits::x86_64::choice::{self, Choice};
            use $crate::bits::x86_64::{Avx2, Avx512};

            /// rustc compiles a method together with the type that it is called on. So the variants of a
            /// crate are compiled in parallel, which functions of this module would not be.
            trait Paths {
                #[inline(never)]
                fn portable<$($T: $Bound),*>($($arg: $Arg),*) $(-> $Out)? {
                    let $cpu = $crate::bits::Portable;
                    $body
                }

                #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
                unsafe fn avx2<$($T: $Bound),*>($($arg: $Arg,)* $cpu: Avx2) $(-> $Out)? $body

                #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512vbmi2,avx512vpopcntdq")]
                unsafe fn avx512<$($T: $Bound),*>($($arg: $Arg,)* $cpu: Avx512) $(-> $Out)? $body
            }

            impl<T> Paths for T {}

            /// Apart, so that the callers have no arguments to keep across a call.
            #[cold]
            #[inline(never)]
            fn first<$($T: $Bound),*>($($arg: $Arg),*) $(-> $Out)? {
                choice::choose();
                $name::<$($T),*>($($arg),*)
            }

            if choice::IS_SETTLED {
                let $cpu = $crate::bits::BASELINE;
                return $body;
            }
            // SAFETY: each value proves that the processor has what its function enables.
            match choice::chosen() {
                Some(Choice::Avx512(cpu)) if const { false $(|| $uses_avx512)? } => unsafe {
                    <($($T,)*)>::avx512::<$($T),*>($($arg,)* cpu)
                },
                Some(Choice::Avx512(cpu)) => unsafe { <($($T,)*)>::avx2::<$($T),*>($($arg,)* cpu.as_avx2()) },
                Some(Choice::Avx2(cpu)) => unsafe { <($($T,)*)>::avx2::<$($T),*>($($arg,)* cpu) },
                Some(Choice::Portable) => <($($T,)*)>::portable::<$($T),*>($($arg),*),
                None => first::<$($T),*>($($arg),*),
            }
        }
    };
}

pub(crate) use on_best_cpu;
