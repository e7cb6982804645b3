use num_traits::{FromPrimitive, ToPrimitive};
use proptest::prelude::*;
use ti_rng::{Number, NumberError, number};

use crate::{n, plain, seeded};

#[test]
fn spellings_of_one_number() {
    for text in [".9", "0.90", "+0.9", "9e-1", "90E-2", "000.900000000000000000", "0.009e+2"] {
        assert_eq!(n(text), number!(0.9), "{text}");
    }
    assert_eq!(n("-0e999999999999999999999"), Number::ZERO);
    assert_eq!(n(&format!("1{}e-1000", "0".repeat(1000))), Number::ONE);
}

#[test]
fn refusals() {
    for text in ["", ".", "-", "e5", "1e", "1e+", "nan", "inf", "1.2.3", "0x10", "1 ", "1,5", "--1"]
    {
        assert_eq!(text.parse::<Number>(), Err(NumberError::NotANumber), "{text}");
    }
    for text in ["1e100", "0.9e-99", "1e999999999999", "1e-99999999999999999999999"] {
        assert_eq!(text.parse::<Number>(), Err(NumberError::OutOfRange), "{text}");
    }
    for text in ["1.0000000000001".into(), "7".repeat(1_000_000)] {
        assert_eq!(text.parse::<Number>(), Err(NumberError::TooManyDigits));
    }
}

#[test]
fn the_display() {
    for (full, shown) in [
        ("0", "0"),
        ("0.5", "0.5"),
        ("524413", "524413"),
        ("0.06304001642", "0.0630400164"),
        ("-0.12345678905", "-0.1234567891"),
        ("0.99999999995", "1"),
        ("9999999999.4", "9999999999"),
        ("9999999999.5", "1e10"),
        ("1234567890123", "1.2345679e12"),
        ("1.5e-10", "0.0000000002"),
        ("9.87654321e-11", "9.8765432e-11"),
        ("-9.999999999999e99", "-9.9999999e99"),
    ] {
        assert_eq!(n(full).display().to_string(), shown);
    }
    assert_eq!(format!("{:>6}|{:<5}|", number!(-0.5), number!(12).display()), "  -0.5|12   |");
    assert_eq!(Number::ZERO.register_form().to_string(), "0.000000000000e+00");
}

#[test]
fn primitives_convert_exactly_or_not_at_all() {
    assert_eq!(Number::from(i32::MIN), number!(-2147483648));
    assert_eq!(Number::from_u64(10u64.pow(19)), Some(number!(1e19)));
    assert_eq!(Number::try_from(u64::MAX), Err(NumberError::TooManyDigits));
    assert_eq!(Number::from_i128(i128::MIN), None);
    assert_eq!(Number::from_f64(0.9), Some(number!(0.9)));
    assert_eq!(Number::from_f32(0.9), Some(number!(0.9)));
    for float in [0.1 + 0.2, f64::NAN, f64::INFINITY, 1e100, f64::MIN_POSITIVE] {
        assert_eq!(Number::from_f64(float), None);
    }
    assert_eq!(number!(1.5).to_i64(), None);
    assert_eq!(number!(-1).to_u8(), None);
    assert_eq!(u8::try_from(number!(256)), Err(NumberError::Inexact));
    assert_eq!(number!(3e38).to_u128(), Some(3 * 10u128.pow(38)));
    assert_eq!(Number::MAX.to_u128(), None);
    assert_eq!(number!(0.1234567890123).to_f32(), None);
    assert_eq!(Number::MAX.to_f32(), None);
}

#[cfg(feature = "decimal")]
#[test]
fn decimals_convert_exactly_or_not_at_all() {
    use ti_rng::rust_decimal::Decimal;

    for text in ["0", "-12.5", "0.0000000000000000000000000001", "70000000000000000000000000000"] {
        let decimal = Decimal::from_str_exact(text).unwrap();
        assert_eq!(Number::try_from(decimal), Ok(n(text)));
        assert_eq!(Decimal::try_from(n(text)), Ok(decimal));
    }
    for text in ["1e-50", "1.5e-28", "8e28", "9e99"] {
        assert_eq!(Decimal::try_from(n(text)), Err(NumberError::Inexact), "{text}");
    }
    assert_eq!(Number::try_from(Decimal::MAX), Err(NumberError::TooManyDigits));
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn text_and_floats_round_trip(x in plain::operand(-99..=99), near in plain::operand(-12..=14)) {
        for x in [x, near] {
            prop_assert_eq!(n(&x.to_string()), x);
            prop_assert_eq!(n(&x.register_form().to_string()), x);
            prop_assert_eq!(Number::try_from(f64::from(x)), Ok(x));
        }
    }

    #[test]
    fn order_is_that_of_floats(a in plain::operand(-2..=2), b in plain::operand(-2..=2)) {
        for b in [b, Number::ZERO] {
            prop_assert_eq!(a.partial_cmp(&b), f64::from(a).partial_cmp(&b.into()));
        }
    }

    #[test]
    fn whatever_parses_means_what_it_does_to_f64(text in "[-+]?[0-9.]{0,16}([eE][-+]?[0-9]{0,3})?|\\PC{0,6}") {
        if let Ok(x) = text.parse::<Number>() {
            prop_assert_eq!(text.parse(), Ok(f64::from(x)));
        }
    }
}
