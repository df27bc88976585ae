//! The paths for x86-64. Each has a portable twin, whose tests hold the two against each other.

#![allow(unsafe_code)]

#[cfg(target_feature = "bmi2")]
pub(crate) mod board8;
#[cfg(all(target_feature = "avx512vbmi2", target_feature = "avx512vpopcntdq"))]
pub(crate) mod lanes;
#[cfg(target_feature = "bmi2")]
pub(crate) mod lines;
#[cfg(target_feature = "avx2")]
pub(crate) mod wide;
#[cfg(target_feature = "avx512vbmi2")]
pub(crate) mod write;
