//! Amounts with the teacher's unit.

use std::fmt::Display;

use itertools::Itertools;

/// Blank if amounts are bare numbers.
#[derive(Clone, Debug, Default)]
pub(super) struct Unit {
    plural: String,
}

impl Unit {
    pub(super) fn new(plural: &str) -> Self {
        Self { plural: plural.trim().to_owned() }
    }

    pub(super) fn of(&self, amount: impl Display) -> String {
        match amount.to_string() {
            amount if self.plural.is_empty() => amount,
            amount if amount == "1" => format!("1 {}", self.singular()),
            amount => format!("{amount} {}", self.plural),
        }
    }

    /// Puts the unit after each number of a phrase in which all numbers are amounts.
    pub(super) fn in_phrase(&self, phrase: &str) -> String {
        let with_unit = |word: &str| match word.trim_end_matches(',') {
            number if number.parse::<u128>().is_ok() => self.of(number) + &word[number.len()..],
            _ => word.to_owned(),
        };
        phrase.split(' ').map(with_unit).join(" ")
    }

    fn singular(&self) -> &str {
        let has_es = ["sses", "ches", "shes", "xes"].iter().any(|end| self.plural.ends_with(end));
        self.plural.strip_suffix(if has_es { "es" } else { "s" }).unwrap_or(&self.plural)
    }
}

#[test]
fn one_takes_the_singular() {
    for (plural, phrase) in [
        ("litres", "1 litre, 2 litres and 11 litres in A"),
        ("glasses", "1 glass, 2 glasses and 11 glasses in A"),
        (" ml ", "1 ml, 2 ml and 11 ml in A"),
        ("", "1, 2 and 11 in A"),
    ] {
        assert_eq!(Unit::new(plural).in_phrase("1, 2 and 11 in A"), phrase);
    }
}
