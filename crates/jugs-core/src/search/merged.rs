//! A hashed space that keeps one state of each kind, where jugs are [`Twins`].
//!
//! The state kept is the one that was found, not its sorted form. It is therefore one move from
//! a state kept on the level before, and paths are recovered as in any other space.

use super::hashed::Hashed;
use super::space::Space;
use super::twins::Twins;
use crate::budget::Budget;
use crate::{Limit, Rules};

pub(super) struct Merged<'a> {
    twins: Twins,
    kinds: Hashed<'a>,
    /// The first state of each kind, under the kind's number.
    found: Hashed<'a>,
    sorted: Vec<u64>,
    scratch: Vec<u64>,
}

impl<'a> Merged<'a> {
    pub(super) fn new(rules: &'a Rules, twins: Twins) -> Self {
        let [kinds, found] = [(); 2].map(|()| Hashed::new(rules, usize::MAX));
        Self { twins, kinds, found, sorted: rules.start.clone(), scratch: Vec::new() }
    }
}

impl<'a> Space<'a> for Merged<'a> {
    const MERGES_STATES: bool = true;

    fn rules(&self) -> &'a Rules {
        self.kinds.rules()
    }

    fn len(&self) -> usize {
        self.kinds.len()
    }

    #[inline]
    fn number(&mut self, levels: &[u64], budget: &Budget) -> Result<u32, Limit> {
        self.sorted.copy_from_slice(levels);
        self.twins.sort(&mut self.sorted, &mut self.scratch);
        let number = self.kinds.number(&self.sorted, budget)?;
        if number as usize == self.found.len() {
            self.found.number(levels, budget)?;
        }
        Ok(number)
    }

    #[inline]
    fn decode(&self, number: u32, levels: &mut [u64]) {
        self.found.decode(number, levels);
    }
}
