//! The four operations, with the digits that the calculators lose.

use core::{fmt, str::FromStr};

use crate::number::{DIGITS, E12, E13, MAX_EXPONENT, Number, power_of_ten};

/// A family of calculators that share their arithmetic.
///
/// Results are cut, never rounded, and the order of a product's operands matters.
///
/// ```
/// use ti_rng::{Calculator, number};
///
/// let third = Calculator::Ti59.div(number!(1), number!(3))?;
/// assert_eq!(Calculator::Ti59.mul(third, number!(3))?, number!(0.9999999999999));
/// assert_eq!(Calculator::Sr56.mul(third, number!(3))?, number!(0.999999999999));
/// # Ok::<(), ti_rng::ArithmeticError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Calculator {
    /// The SR-52 and SR-56, written `sr56`: a TI-59 whose left operands lose their 13th digit.
    ///
    /// That rule is documented for the SR-52 and inferred for the SR-56.
    #[default]
    Sr56,
    /// The TI-58 and TI-59, written `ti59`. Checked against the TI-59's ROM in an emulator.
    Ti59,
}

/// An operation that made the display flash.
///
/// ```
/// use ti_rng::{ArithmeticErrorKind, Calculator, Number, number};
///
/// let error = Calculator::Ti59.div(number!(-1), Number::ZERO).unwrap_err();
/// assert_eq!(error.kind(), ArithmeticErrorKind::DivisionByZero);
/// assert_eq!(error.flashed(), -Number::MAX);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{kind}: the calculator flashes {flashed}")]
pub struct ArithmeticError {
    kind: ArithmeticErrorKind,
    flashed: Number,
}

/// Why the display flashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ArithmeticErrorKind {
    /// The result is too large. It flashes ±9.999999999999e99.
    #[error("overflow")]
    Overflow,
    /// The result is too small. It flashes ±1e-99.
    #[error("underflow")]
    Underflow,
    /// The divisor is 0. It flashes ±9.999999999999e99, or 1 for 0 ÷ 0.
    #[error("division by zero")]
    DivisionByZero,
}

impl ArithmeticError {
    /// Why the display flashed.
    pub const fn kind(self) -> ArithmeticErrorKind {
        self.kind
    }

    /// The number on the flashing display, with which a program would carry on.
    pub const fn flashed(self) -> Number {
        self.flashed
    }

    const fn overflow(negative: bool) -> Self {
        Self { kind: ArithmeticErrorKind::Overflow, flashed: Number::MAX.with_sign(negative) }
    }

    const fn underflow(negative: bool) -> Self {
        let flashed = Number::MIN_POSITIVE.with_sign(negative);
        Self { kind: ArithmeticErrorKind::Underflow, flashed }
    }
}

impl Calculator {
    /// `left + right`. The smaller operand's last digits are dropped, with no guard digit.
    ///
    /// # Errors
    ///
    /// Overflow or underflow.
    pub fn add(self, left: Number, right: Number) -> Result<Number, ArithmeticError> {
        let left = self.pending(left);
        if left == Number::ZERO || right == Number::ZERO {
            return Ok(if left == Number::ZERO { right } else { left });
        }
        let exponent = left.exponent.max(right.exponent);
        let aligned = |x: Number| {
            let digits = (x.mantissa / power_of_ten((exponent - x.exponent).min(DIGITS))) as i64;
            if x.negative { -digits } else { digits }
        };
        let sum = aligned(left) + aligned(right);
        in_range(sum < 0, sum.unsigned_abs(), exponent)
    }

    /// `left − right`.
    ///
    /// # Errors
    ///
    /// Overflow or underflow.
    pub fn sub(self, left: Number, right: Number) -> Result<Number, ArithmeticError> {
        self.add(left, -right)
    }

    /// `left × right`, which may differ from `right × left` in its last digits.
    ///
    /// # Errors
    ///
    /// Overflow or underflow. Exponents that sum to -100 underflow even if the product carries.
    #[inline]
    pub fn mul(self, left: Number, right: Number) -> Result<Number, ArithmeticError> {
        let left = self.pending(left);
        if left == Number::ZERO || right == Number::ZERO {
            return Ok(Number::ZERO);
        }
        let negative = left.negative != right.negative;
        let exponent = left.exponent + right.exponent;
        if exponent < -MAX_EXPONENT {
            return Err(ArithmeticError::underflow(negative));
        }
        in_range(negative, product(left.mantissa, right.mantissa), exponent)
    }

    /// `left ÷ right`.
    ///
    /// # Errors
    ///
    /// Division by zero, overflow or underflow. Exponents that differ by 100 overflow even if the
    /// quotient would fit.
    #[inline]
    pub fn div(self, left: Number, right: Number) -> Result<Number, ArithmeticError> {
        let left = self.pending(left);
        if right == Number::ZERO {
            let flashed = if left == Number::ZERO { Number::ONE } else { Number::MAX };
            let kind = ArithmeticErrorKind::DivisionByZero;
            return Err(ArithmeticError { kind, flashed: flashed.with_sign(left.negative) });
        }
        if left == Number::ZERO {
            return Ok(Number::ZERO);
        }
        let negative = left.negative != right.negative;
        let mut exponent = left.exponent - right.exponent;
        if exponent > MAX_EXPONENT {
            return Err(ArithmeticError::overflow(negative));
        }
        let (mut remainder, mut divisor) = (left.mantissa * 100, right.mantissa * 100);
        if remainder < divisor {
            divisor /= 10;
            exponent -= 1;
        }
        let mut quotient = 0;
        for _ in 0..DIGITS {
            quotient = quotient * 10 + remainder / divisor;
            remainder %= divisor;
            divisor /= 10;
        }
        in_range(negative, quotient, exponent)
    }

    /// What is left of an operand after it has waited for the next one.
    pub(crate) const fn pending(self, left: Number) -> Number {
        match self {
            Self::Sr56 => Number { mantissa: left.mantissa / 10 * 10, ..left },
            Self::Ti59 => left,
        }
    }

    /// `Int(|fraction| × n)`. A product is never rounded up, so the result stays below `n`.
    pub(crate) fn scale(self, fraction: Number, n: u32) -> u32 {
        match carry_on(self.mul(fraction.abs(), n.into())) {
            Number { exponent: ..0, .. } => 0,
            scaled => (scaled.mantissa / power_of_ten(DIGITS - 1 - scaled.exponent)) as u32,
        }
    }
}

/// The number with which a running program goes on, flashing or not.
pub(crate) fn carry_on(result: Result<Number, ArithmeticError>) -> Number {
    result.unwrap_or_else(ArithmeticError::flashed)
}

/// The 13 or 14 leading digits of the calculator's product of two mantissas.
///
/// The calculator adds `right` once for each unit of each digit of `left`, lowest first. From its
/// first carry on it adds `right` without its last digit, so the whole loop is two products.
#[inline]
fn product(left: u64, right: u64) -> u64 {
    let lost_digit = right % 10;
    let mut wide = u128::from(left) * u128::from(right - lost_digit);
    if lost_digit != 0 {
        wide += u128::from(lost_digit * added_before_first_carry(left, right));
    }
    (wide / u128::from(E12)) as u64
}

/// The part of `left` whose additions are done up to and including the first carry.
fn added_before_first_carry(left: u64, right: u64) -> u64 {
    let (mut rest, mut place, mut done, mut sum) = (left, 1, 0, 0);
    while rest != 0 {
        let digit = rest % 10;
        if sum + digit * right >= E13 {
            return done + (E13 - sum).div_ceil(right) * place;
        }
        sum = (sum + digit * right) / 10;
        done += digit * place;
        place *= 10;
        rest /= 10;
    }
    left
}

/// Brings a mantissa of up to 14 digits to 13, and applies the range rules.
#[inline]
fn in_range(negative: bool, mantissa: u64, exponent: i32) -> Result<Number, ArithmeticError> {
    let result = match mantissa {
        E13.. => Number { mantissa: mantissa / 10, exponent: exponent + 1, negative },
        E12.. => Number { mantissa, exponent, negative },
        _ => Number::shifted_left(negative, mantissa, exponent),
    };
    if result.exponent > MAX_EXPONENT {
        Err(ArithmeticError::overflow(negative))
    } else if result.exponent < -MAX_EXPONENT {
        Err(ArithmeticError::underflow(negative))
    } else {
        Ok(result)
    }
}

impl fmt::Display for Calculator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Sr56 => "sr56",
            Self::Ti59 => "ti59",
        })
    }
}

/// The text names no [`Calculator`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("unknown calculator; use sr56 or ti59")]
#[non_exhaustive]
pub struct ParseCalculatorError;

/// Reads any of the four models' names, in either case, with or without the hyphen.
impl FromStr for Calculator {
    type Err = ParseCalculatorError;

    fn from_str(text: &str) -> Result<Self, ParseCalculatorError> {
        let (series, model) = text.split_at_checked(2).ok_or(ParseCalculatorError)?;
        match model.strip_prefix('-').unwrap_or(model) {
            "52" | "56" if series.eq_ignore_ascii_case("sr") => Ok(Self::Sr56),
            "58" | "59" if series.eq_ignore_ascii_case("ti") => Ok(Self::Ti59),
            _ => Err(ParseCalculatorError),
        }
    }
}
