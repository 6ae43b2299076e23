//! Whole numbers as people type them, read exactly.

use crate::quoted;

/// Reads `1000000`, `1_000_000`, `1e6` or `2.5e3`. The error names the text and the remedy.
#[inline]
pub fn whole<T: TryFrom<u128>>(text: &str) -> Result<T, String> {
    if text.ends_with(".000") && decimal(text).is_ok() {
        const DOUBT: &str =
            "could have a thousands separator or a decimal point; write it without the dot";
        return Err(format!("{} {DOUBT}", quoted(text)));
    }
    whole_with_decimal_point(text)
}

/// Like [`whole`], where a dot can only be a decimal point, as in JSON: `5.000` is five.
#[inline]
pub(crate) fn whole_with_decimal_point<T: TryFrom<u128>>(text: &str) -> Result<T, String> {
    let plain = text.parse::<u64>().ok().filter(|_| !text.starts_with('0') || text.len() == 1);
    let number = plain.map_or_else(|| decimal(text), |number| Ok(number.into()));
    number
        .and_then(|number| T::try_from(number).map_err(|_| TOO_LARGE))
        .map_err(|fault| format!("{} {fault}", quoted(text)))
}

const TOO_LARGE: &str = "is too large; amounts go up to 10^18";

fn decimal(text: &str) -> Result<u128, &'static str> {
    const NOT_A_NUMBER: &str = "is not a number; use a whole number such as 5, 1_000 or 1e9";
    let is_digits = |part: &str| {
        part.split('_').all(|run| !run.is_empty() && run.bytes().all(|b| b.is_ascii_digit()))
    };

    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (integer, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    let exponent: i32 = exponent.parse().map_err(|_| NOT_A_NUMBER)?;
    if !(is_digits(integer) || integer.is_empty() && mantissa.len() > 1) || !is_digits(fraction) {
        return Err(NOT_A_NUMBER);
    }
    if text.starts_with('-') {
        return Err("is negative; use a whole number from 0 to 10^18");
    }
    if integer.len() > 1 && integer.starts_with('0') {
        return Err(
            "has a leading zero; commas and spaces separate numbers, so write 1,000 as 1000",
        );
    }

    let fraction = fraction.replace('_', "");
    let digits = integer.replace('_', "") + &fraction;
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    let zeros =
        i64::from(exponent) + (digits.len() - significant.len()) as i64 - fraction.len() as i64;
    let zeros = u32::try_from(zeros).map_err(|_| {
        "is not a whole number; scale every amount by the same factor, so that 1.5 and 4 become 15 and 40"
    })?;
    let significant: u128 = significant.parse().map_err(|_| TOO_LARGE)?;
    10_u128.checked_pow(zeros).and_then(|scale| significant.checked_mul(scale)).ok_or(TOO_LARGE)
}

/// Commas and semicolons of either width, and every kind of space.
pub fn is_separator(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | ';' | '，' | '；' | '、' | '\u{200B}' | '\u{FEFF}' | '\x1A')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_are_exact() {
        for (text, number) in [
            ("0", 0),
            ("+7", 7),
            ("5.0", 5),
            ("1_000_000", 1_000_000),
            ("2.5E+3", 2500),
            ("100e-2", 1),
            ("1.000000000000000001e18", 1_000_000_000_000_000_001),
        ] {
            assert_eq!(whole::<u64>(text), Ok(number));
        }
    }

    #[test]
    fn faults_are_named() {
        for (text, fault) in [
            ("1.5", "scale every amount"),
            (".5", "scale every amount"),
            ("1.000", "thousands separator"),
            ("000", "leading zero"),
            ("-3", "negative"),
            ("1e20", "too large"),
            ("1e999999999", "too large"),
            ("1__0", "not a number"),
            ("", "not a number"),
            ("e5", "not a number"),
            ("\x1b[2J", r#""\u{1b}[2J" is not a number"#),
        ] {
            assert!(whole::<u64>(text).unwrap_err().contains(fault), "{text}");
        }
    }
}
