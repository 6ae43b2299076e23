//! Jugs and their names.

use std::fmt;

use arrayvec::ArrayString;

/// A jug, by its place in the list of capacities. Jugs are named A to Z, then AA, AB and so on.
///
/// ```
/// use jugs_core::Jug;
///
/// assert_eq!(Jug(1).to_string(), "B");
/// assert_eq!(Jug(26).to_string(), "AA");
/// assert_eq!("b".parse(), Ok(Jug(1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Jug(pub u16);

impl Jug {
    /// Where this jug stands in a list of capacities or levels.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The jug at `index` in a valid puzzle, which has few enough jugs for the cast.
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u16)
    }

    /// Reads a name in either case, or a number that counts from 1.
    pub(super) fn named(name: &str) -> Option<Self> {
        let number = name.parse::<u16>().ok().or_else(|| {
            name.bytes().try_fold(0_u16, |number, letter| {
                let digit = letter.is_ascii_alphabetic().then_some(letter & 31)?;
                number.checked_mul(26)?.checked_add(digit.into())
            })
        })?;
        number.checked_sub(1).map(Self)
    }

    fn spell(self, name: &mut ArrayString<4>) {
        if self.0 >= 26 {
            Self(self.0 / 26 - 1).spell(name);
        }
        name.push(char::from(b'A' + (self.0 % 26) as u8));
    }
}

impl fmt::Display for Jug {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut name = ArrayString::new();
        self.spell(&mut name);
        f.pad(&name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_reads_back() {
        for jug in (0..u16::MAX).map(Jug) {
            assert_eq!(jug.to_string().parse(), Ok(jug));
        }
        assert_eq!([25, 26, 701, 702].map(|jug| Jug(jug).to_string()), ["Z", "AA", "ZZ", "AAA"]);
    }
}
