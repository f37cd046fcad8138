//! Counts of layouts.
//!
//! Counts are only added and multiplied, so one that comes out as zero is exactly zero. That is
//! what makes "safe" and "mine" certain. No libm function is used.

use core::ops::{Add, Mul};

pub(crate) trait Weight:
    Copy + Add<Output = Self> + Mul<Output = Self> + From<f64> + Into<Wide>
{
    fn is_zero(self) -> bool;
    /// `self / whole`, for a `whole` above zero.
    fn share_of(self, whole: Self) -> f64;
}

/// With no more unknown cells than this, every count fits an `f64`.
pub(super) const MAX_CELLS_FOR_F64: u32 = 1000;

impl Weight for f64 {
    fn is_zero(self) -> bool {
        self == 0.0
    }

    fn share_of(self, whole: Self) -> f64 {
        self / whole
    }
}

/// A float that cannot overflow: `fraction * 2^exponent`, with the fraction 0 or in `1..2`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wide {
    fraction: f64,
    exponent: i32,
}

const BIAS: i32 = 1023;
const FRACTION_BITS: u32 = 52;

impl Wide {
    fn new(value: f64, exponent: i32) -> Self {
        if value == 0.0 {
            return Self {
                fraction: 0.0,
                exponent: i32::MIN / 4,
            };
        }
        let own = (value.to_bits() >> FRACTION_BITS) as i32 - BIAS;
        Self {
            fraction: value * power_of_two(-own),
            exponent: exponent + own,
        }
    }

    /// The value as a multiple of `2^exponent`.
    fn in_units(self, exponent: i32) -> f64 {
        self.fraction * power_of_two(self.exponent - exponent)
    }
}

/// Zero where the power is too small for a float.
fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + BIAS).clamp(0, 2 * BIAS) as u64) << FRACTION_BITS)
}

impl From<f64> for Wide {
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Add for Wide {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let exponent = self.exponent.max(other.exponent);
        Self::new(self.in_units(exponent) + other.in_units(exponent), exponent)
    }
}

impl Mul for Wide {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::new(
            self.fraction * other.fraction,
            self.exponent + other.exponent,
        )
    }
}

impl Weight for Wide {
    fn is_zero(self) -> bool {
        self.fraction == 0.0
    }

    fn share_of(self, whole: Self) -> f64 {
        self.fraction / whole.fraction * power_of_two(self.exponent - whole.exponent)
    }
}
