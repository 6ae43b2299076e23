//! The ratio test of the dual simplex method, with long steps (bound flipping).
//!
//! To move one function a given distance, use nonbasic variables in order of their cost per unit,
//! each to the end of its segment, until one covers the rest. All that were cheaper have then been
//! used up, which is what keeps the [relaxation](super::relaxation) dual feasible.

use dashu_int::IBig;
use dashu_int::ops::Abs;

use super::cost::{Segment, Side};
use super::numbers::{compare_products, round_up};
use super::relaxation::LinearProgram;

/// The outcome of a ratio test.
pub(super) struct DualStep {
    /// Segments crossed from end to end: the column, the slope and the breakpoint reached.
    pub(super) flips: Vec<(usize, i64, i64)>,
    /// The column that covers the rest and enters the basis, and its segment. `None` if it is
    /// cheaper to pay the surcharge.
    pub(super) entering: Option<(usize, Segment)>,
    /// The lower bound after the step.
    pub(super) bound: u64,
}

/// A way to move the function by `gain` at the price `price`, both numerators.
struct Candidate {
    price: IBig,
    gain: IBig,
    variable: usize,
    /// `None` for the surcharge.
    motion: Option<Motion>,
}

/// A nonbasic variable, moving along one segment.
#[derive(Clone, Copy)]
struct Motion {
    column: usize,
    from: i64,
    side: Side,
    segment: Segment,
}

/// Moves the function with these `rates` towards `side` by the numerator `distance`.
///
/// If the function is a basic variable, it may instead stay where it is: `surcharge` gives that
/// variable, and the price of each unit. By Bland's rule, no segment is crossed.
pub(super) fn ratio_test(
    relaxation: &LinearProgram,
    rates: &[IBig],
    side: Side,
    mut distance: IBig,
    surcharge: Option<(usize, i64)>,
    blands_rule: bool,
) -> DualStep {
    let LinearProgram { costs, tableau, nonbasic, .. } = relaxation;
    let candidate = |column: usize, from: i64| {
        let variable = nonbasic[column].variable;
        let side = if rates[column] > IBig::ZERO { side } else { side.opposite() };
        let segment = costs[variable].segment(from, side);
        let reduced_cost = &tableau.cost.rates[column] + &tableau.denominator * segment.slope;
        let motion = Some(Motion { column, from, side, segment });
        Candidate { price: reduced_cost.abs(), gain: (&rates[column]).abs(), variable, motion }
    };
    let mut candidates = Vec::with_capacity(nonbasic.len() + 1);
    let useful = (0..nonbasic.len()).filter(|&column| !rates[column].is_zero());
    candidates.extend(useful.map(|column| candidate(column, nonbasic[column].value)));
    candidates.extend(surcharge.map(|(variable, price)| Candidate {
        price: price.into(),
        gain: IBig::ONE,
        variable,
        motion: None,
    }));

    let mut flips = Vec::new();
    let mut cost = tableau.cost.value.clone();
    loop {
        let best = candidates.iter_mut().min_by(|first, second| {
            let by_unit =
                compare_products([&first.price, &second.gain], [&second.price, &first.gain]);
            by_unit.then(first.variable.cmp(&second.variable))
        });
        let best = best.expect("the function is not constant");
        if let Some(motion) = best.motion.filter(|_| !blands_rule)
            && let Some(breakpoint) = motion.segment.end(motion.side)
            && let length = breakpoint.abs_diff(motion.from)
            && &best.gain * length < distance
        {
            distance -= &best.gain * length;
            cost += &best.price * length;
            flips.push((motion.column, motion.segment.slope, breakpoint));
            *best = candidate(motion.column, breakpoint);
            continue;
        }
        let cost = cost * &best.gain + &best.price * distance;
        let bound = round_up(&cost, &(&tableau.denominator * &best.gain));
        let entering = best.motion.map(|motion| (motion.column, motion.segment));
        return DualStep { flips, entering, bound };
    }
}
