//! The ratio test of the dual simplex method, with long steps.
//!
//! To move one function a given distance, use pinned groups in order of their cost per unit, each
//! to the end of its segment, until one covers the rest. All that were cheaper have then been used
//! up, which is what keeps the invariant of the [relaxation](super::relaxation).

use dashu_int::IBig;
use dashu_int::ops::Abs;

use super::group::{Segment, Side};
use super::numbers::{compare_products, round_up};
use super::relaxation::Relaxation;

pub(super) struct Route {
    /// Segments crossed from end to end: the column, the slope and the corner reached.
    pub(super) crossings: Vec<(usize, i64, i64)>,
    /// The column that covers the rest, and its segment. `None` if paying instead is cheaper.
    pub(super) released: Option<(usize, Segment)>,
    /// The lower bound at the end of the route.
    pub(super) bound: u64,
}

/// A way to gain `gain` at the price `price`, both numerators.
struct Offer {
    price: IBig,
    gain: IBig,
    group: usize,
    step: Option<Step>,
}

#[derive(Clone, Copy)]
struct Step {
    column: usize,
    from: i64,
    side: Side,
    segment: Segment,
}

impl Route {
    /// Moves the function with these `rates` towards `side` by the numerator `distance`.
    ///
    /// The load of a free group may `instead` stay where it is, for a surcharge on each unit.
    /// A `careful` route crosses nothing, as Bland's rule requires.
    pub(super) fn new(
        relaxation: &Relaxation,
        rates: &[IBig],
        side: Side,
        mut distance: IBig,
        instead: Option<(usize, i64)>,
        careful: bool,
    ) -> Self {
        let Relaxation { groups, tableau, pinned, .. } = relaxation;
        let offer = |column: usize, from: i64| {
            let group = pinned[column].group;
            let side = if rates[column] > IBig::ZERO { side } else { side.opposite() };
            let segment = groups[group].segment(from, side);
            let rate = &tableau.cost.rates[column] + &tableau.denominator * segment.slope;
            let step = Some(Step { column, from, side, segment });
            Offer { price: rate.abs(), gain: (&rates[column]).abs(), group, step }
        };
        let mut offers = Vec::with_capacity(pinned.len() + 1);
        let useful = (0..pinned.len()).filter(|&column| !rates[column].is_zero());
        offers.extend(useful.map(|column| offer(column, pinned[column].load)));
        offers.extend(instead.map(|(group, surcharge)| Offer {
            price: surcharge.into(),
            gain: IBig::ONE,
            group,
            step: None,
        }));

        let mut crossings = Vec::new();
        let mut cost = tableau.cost.value.clone();
        loop {
            let best = offers.iter_mut().min_by(|first, second| {
                let by_unit =
                    compare_products([&first.price, &second.gain], [&second.price, &first.gain]);
                by_unit.then(first.group.cmp(&second.group))
            });
            let best = best.expect("the function is not constant");
            if let Some(step) = best.step.filter(|_| !careful)
                && let Some(corner) = step.segment.end(step.side)
                && let length = corner.abs_diff(step.from)
                && &best.gain * length < distance
            {
                distance -= &best.gain * length;
                cost += &best.price * length;
                crossings.push((step.column, step.segment.slope, corner));
                *best = offer(step.column, corner);
                continue;
            }
            let cost = cost * &best.gain + &best.price * distance;
            let bound = round_up(&cost, &(&tableau.denominator * &best.gain));
            let released = best.step.map(|step| (step.column, step.segment));
            return Self { crossings, released, bound };
        }
    }
}
