//! A lower bound on what the smaller jugs charge for an amount: their least price if loads could
//! be split.
//!
//! That is a greedy choice. Take the first steps that lead the right way, longest first, as long
//! as they do better than loads of the largest of these jugs, and cover the rest with such loads.

use crate::formula::Instance;
use crate::formula::work::{Stop, Work};

/// The bound for some number of the smallest jugs. With a choice of keepers, none is the keeper.
#[derive(Default)]
pub(super) struct Heuristic {
    /// The water and the price of each jug's cheapest first step, summed.
    water: i128,
    price: u64,
    /// The largest capacity, or 0 if there is no jug.
    largest: i128,
    /// Downwards and upwards from `water`: how far 0, 1, 2, … moves of first steps can lead.
    reach: [Vec<i128>; 2],
    /// The longest of the first steps that do no better than loads.
    next_longest: [i128; 2],
}

impl Heuristic {
    pub(super) fn new(instance: &Instance, jugs: usize, work: &Work) -> Result<Self, Stop> {
        let largest = instance.jugs[..jugs].last().map_or(0, |jug| jug.capacity.into());
        let mut bound = Self { largest, reach: [vec![0], vec![0]], ..Self::default() };
        for (at, jug) in instance.jugs[..jugs].iter().enumerate() {
            let steps = jug.first_steps(Some(at) == instance.sole_keeper);
            bound.water += i128::from(jug.water(steps[0]));
            bound.price += jug.least_price();
            for &step in &steps[1..] {
                let change = i128::from(jug.water(step) - jug.water(steps[0]));
                let side = usize::from(change > 0);
                let reach = &mut bound.reach[side];
                if step.surcharge == 0 {
                    reach[0] += change.abs();
                } else if 2 * change.abs() > largest {
                    reach.push(change.abs());
                } else {
                    bound.next_longest[side] = bound.next_longest[side].max(change.abs());
                }
            }
        }
        for reach in &mut bound.reach {
            reach[1..].sort_unstable_by(|first, second| second.cmp(first));
            (1..reach.len()).for_each(|moves| reach[moves] += reach[moves - 1]);
            work.budget.charge(reach.capacity() * size_of::<i128>())?;
        }
        work.spend(jugs)?;
        Ok(bound)
    }

    /// The least price over real loads, rounded up, and that over whole loads which may be of any
    /// size up to the largest. `None` if no jug is left to make the amount, or the price is absurd.
    pub(super) fn prices(&self, amount: i128) -> Option<[u64; 2]> {
        let (side, distance) = (usize::from(amount > self.water), (amount - self.water).abs());
        let reach = &self.reach[side];
        let steps = reach.partition_point(|&reach| reach < distance);
        let moves = if steps < reach.len() {
            [0, 0]
        } else {
            // Half a load can be saved only by taking one first step more, or one fewer.
            let rest = distance - reach[steps - 1];
            let loads = (rest - 1).checked_div(self.largest)?;
            let odd = rest - loads * self.largest;
            let shortest =
                if steps > 1 { reach[steps - 1] - reach[steps - 2] } else { self.largest };
            let has_odd_move = odd <= self.next_longest[side] || odd + shortest <= self.largest;
            [2 * odd <= self.largest, has_odd_move].map(|saves| 2 * loads + 1 - i128::from(saves))
        };
        let [real, whole] =
            moves.map(|moves| u64::try_from(moves + steps as i128).ok()?.checked_add(self.price));
        Some([real?, whole?])
    }

    /// The amounts, least and greatest, that these jugs reach at a better rate than two moves for
    /// each `capacity`, which is at least theirs.
    pub(super) fn cheaper_than(&self, capacity: u64) -> [i128; 2] {
        let [down, up] = self.reach.each_ref().map(|reach| {
            let is_cheaper = |moves: usize| 2 * (reach[moves] - reach[moves - 1]) > capacity.into();
            let (mut cheaper, mut dearer) = (0, reach.len());
            while cheaper + 1 < dearer {
                let middle = cheaper.midpoint(dearer);
                *(if is_cheaper(middle) { &mut cheaper } else { &mut dearer }) = middle;
            }
            reach[cheaper]
        });
        [self.water - down, self.water + up]
    }
}
