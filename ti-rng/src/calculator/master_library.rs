//! The formulas of the Master Library's program 15, for its generator and for programs that call it.

use super::{
    AngleUnit,
    Calculator::Ti59,
    Flash,
    arithmetic::{in_range, long_division},
    carry_on,
};
use crate::{Number, number};

pub(crate) const MODULUS: Number = number!(199017);

/// Register 9 after a draw.
pub(crate) fn next_register(x: Number, flash: &mut Flash) -> Number {
    let product = flash.carry(Ti59.mul(number!(24298), x));
    let sum = flash.carry(Ti59.add(product, number!(99991)));
    // A sum is 0 or at least 1e-8 in size, so nothing below can leave the range.
    carry_on(Ti59.mul(fraction(sum).inv_int(), MODULUS))
}

/// `x ÷ 199017`, as [`Calculator::div`](super::Calculator::div) gives it.
///
/// The calculator's divisor loses its last digit at each place of the quotient. For the first nine or
/// ten places it loses only zeros, so those are one true division. The last three or four divide by
/// 19901, 1990, 199 and 19. As all are constants, none needs the processor's slow division.
#[inline]
pub(crate) fn fraction(x: Number) -> Number {
    const DIVISOR: u64 = 199_017;

    if x == Number::ZERO {
        return x;
    }
    let (dividend, exponent) = (x.mantissa() * 100, x.exponent() - MODULUS.exponent());
    let (last_three, remainder) = long_division(dividend % DIVISOR, DIVISOR / 10, 3);
    let quotient = dividend / DIVISOR * 1000 + last_three;
    carry_on(if x.mantissa() >= MODULUS.mantissa() {
        in_range(x.is_negative(), quotient, exponent)
    } else {
        in_range(x.is_negative(), quotient * 10 + remainder / (DIVISOR / 10_000), exponent - 1)
    })
}

/// The draw that goes with a new register: the first five places of its fraction.
pub(crate) fn draw(register: Number) -> Number {
    let places = carry_on(Ti59.mul(fraction(register), number!(100000))).int();
    // The program divides by 100000. Either way only the point moves.
    carry_on(Ti59.mul(places, number!(0.00001)))
}

pub(crate) fn uniform(draw: Number, [lower, upper]: [Number; 2], flash: &mut Flash) -> Number {
    let span = flash.carry(Ti59.sub(upper, lower));
    let offset = flash.carry(Ti59.mul(draw, span));
    flash.carry(Ti59.add(offset, lower))
}

/// The Box–Muller transform of two draws.
pub(crate) fn normal(
    [first, second]: [Number; 2],
    [mean, deviation]: [Number; 2],
    flash: &mut Flash,
) -> Number {
    let angle = carry_on(Ti59.mul(carry_on(Ti59.mul(second, number!(2))), Number::PI));
    let cosine = flash.carry(Ti59.cos(angle, AngleUnit::Radians));
    let logarithm = flash.carry(Ti59.ln(first));
    let square = flash.carry(Ti59.mul(logarithm, number!(-2)));
    let radius = flash.carry(Ti59.sqrt(square));
    let standard = flash.carry(Ti59.mul(cosine, radius));
    let scaled = flash.carry(Ti59.mul(standard, deviation));
    flash.carry(Ti59.add(scaled, mean))
}

#[cfg(test)]
mod tests {
    use proptest::{
        prelude::*,
        test_runner::{Config, RngSeed},
    };

    use super::*;
    use crate::number::{E12, E13};

    fn any_number() -> impl Strategy<Value = Number> {
        let near_the_modulus = MODULUS.mantissa() - 9..MODULUS.mantissa() + 9;
        let mantissa =
            prop_oneof![9 => E12..E13, 1 => near_the_modulus, 1 => E13 - 9..E13, 1 => E12..E12 + 9];
        (any::<bool>(), mantissa, prop_oneof![-3..=11, -99..=99])
            .prop_map(|(negative, mantissa, exponent)| Number::new(negative, mantissa, exponent))
    }

    proptest! {
        #![proptest_config(Config { cases: 50_000, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Config::default() })]

        #[test]
        fn the_short_cuts_equal_the_keys(x in any_number()) {
            let quotient = carry_on(Ti59.div(x, MODULUS));
            prop_assert_eq!(fraction(x), quotient);
            let places = carry_on(Ti59.mul(quotient, number!(100000))).int();
            prop_assert_eq!(draw(x), carry_on(Ti59.div(places, number!(100000))));
        }
    }
}
