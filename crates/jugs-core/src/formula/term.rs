//! One jug's term of the formula: what the jug can contribute, and at what price.

use arrayvec::ArrayVec;

/// A jug, as the formula sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    pub(crate) capacity: u64,
    pub(crate) start: u64,
    /// What the goal asks of this jug unless it is the keeper. The formula holds for other
    /// endings than [`Ending::Any`] only if all jugs start empty.
    pub(crate) ending: Ending,
    /// Whether it may be the *keeper*: the jug that ends with the amount.
    pub(crate) may_keep: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Ending {
    Any,
    Empty,
    Full,
}

/// So many times the capacity, plus the starting level if that water is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Contribution {
    /// How often the jug is filled from the tap or, if negative, made full from the others.
    pub(crate) loads: i64,
    pub(crate) uses_start: bool,
}

/// A contribution of at most one load. Every other is a first step plus loads at two moves each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct FirstStep {
    pub(super) loads: i8,
    pub(super) uses_start: bool,
    /// 0 or 1: its price, less that of the jug's cheapest first step.
    pub(super) surcharge: u8,
}

impl Contribution {
    /// The formula, for one jug.
    pub(crate) fn price(self, is_keeper: bool) -> u64 {
        (2 * self.loads + i64::from(self.uses_start) - i64::from(is_keeper)).unsigned_abs()
    }

    pub(super) fn add(&mut self, step: FirstStep) {
        self.loads += i64::from(step.loads);
        self.uses_start |= step.uses_start;
    }
}

impl FirstStep {
    /// The keeper is filled.
    pub(super) const FILL: Self = Self { loads: 1, uses_start: false, surcharge: 1 };
}

impl Term {
    pub(super) fn is_part_filled(self) -> bool {
        0 < self.start && self.start < self.capacity
    }

    /// The water that a step adds to the amount.
    #[inline]
    pub(super) fn water(self, step: FirstStep) -> i64 {
        i64::from(step.loads) * self.capacity as i64
            + i64::from(step.uses_start) * self.start as i64
    }

    /// The price of the cheapest first step: a jug that must end full takes at least one move.
    pub(super) fn least_price(self) -> u64 {
        u64::from(self.ending == Ending::Full)
    }

    /// The steps that do better than two moves a load. The first has no surcharge.
    #[inline]
    pub(super) fn first_steps(self, is_keeper: bool) -> ArrayVec<FirstStep, 3> {
        let step = |loads, uses_start, surcharge| FirstStep { loads, uses_start, surcharge };
        let (has_water, has_room) = (self.start > 0, self.start < self.capacity);
        let mut steps = ArrayVec::new();
        if is_keeper {
            steps.push(step(0, true, 0));
            if has_room {
                steps.push(FirstStep::FILL);
            }
            if has_water {
                steps.push(step(0, false, 1));
            }
        } else if self.ending == Ending::Full {
            steps.push(step(0, true, 0));
            steps.push(step(-1, true, 0));
        } else {
            steps.push(step(0, false, 0));
            if has_room && self.ending == Ending::Any {
                steps.push(step(-1, true, 1));
            }
            if has_water {
                steps.push(step(0, true, 1));
            }
        }
        steps
    }

    /// The cheapest way to contribute the same water. There are two ways if the jug starts empty
    /// or full, unless its ending rules one out.
    #[inline]
    pub(super) fn cheapest_form(self, given: Contribution, is_keeper: bool) -> Contribution {
        if self.is_part_filled() {
            return given;
        }
        let start = i64::from(self.start > 0);
        let in_all = given.loads + i64::from(given.uses_start) * start;
        let without = Contribution { loads: in_all, uses_start: false };
        let with = Contribution { loads: in_all - start, uses_start: true };
        match self.ending {
            Ending::Empty if !is_keeper => without,
            Ending::Full => with,
            _ if with.price(is_keeper) < without.price(is_keeper) => with,
            _ => without,
        }
    }

    /// The moves that this jug takes to contribute so much water.
    #[inline]
    pub(super) fn price(self, given: Contribution, is_keeper: bool) -> u64 {
        self.cheapest_form(given, is_keeper).price(is_keeper)
    }
}
