//! A score for the middlegame and one for the endgame.

use std::ops::{Add, AddAssign, Mul, Sub, SubAssign};

/// The phase of a game in which all the material is still there. The barest ending is 0.
pub const FULL_PHASE: i32 = 128;

/// A number for each of the two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Phased {
    /// With all the material.
    pub middle: i32,
    /// With hardly any.
    pub end: i32,
}

pub(crate) const fn phased(middle: i32, end: i32) -> Phased {
    Phased { middle, end }
}

impl Phased {
    pub(crate) fn rounded(middle: f32, end: f32) -> Phased {
        phased(middle.round() as i32, end.round() as i32)
    }

    pub(crate) fn blend(self, phase: i32) -> i32 {
        (self.middle * phase + self.end * (FULL_PHASE - phase)) / FULL_PHASE
    }
}

impl Add for Phased {
    type Output = Phased;

    #[inline]
    fn add(self, other: Phased) -> Phased {
        phased(self.middle + other.middle, self.end + other.end)
    }
}

impl Sub for Phased {
    type Output = Phased;

    #[inline]
    fn sub(self, other: Phased) -> Phased {
        phased(self.middle - other.middle, self.end - other.end)
    }
}

impl Mul<i32> for Phased {
    type Output = Phased;

    #[inline]
    fn mul(self, factor: i32) -> Phased {
        phased(self.middle * factor, self.end * factor)
    }
}

impl AddAssign for Phased {
    #[inline]
    fn add_assign(&mut self, other: Phased) {
        *self = *self + other;
    }
}

impl SubAssign for Phased {
    #[inline]
    fn sub_assign(&mut self, other: Phased) {
        *self = *self - other;
    }
}
