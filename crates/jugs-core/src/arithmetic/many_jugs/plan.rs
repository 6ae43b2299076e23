//! The plan that a cheapest combination stands for, as `docs/formula.md` describes it.

use smallvec::SmallVec;

use super::Jugs;
use crate::formula::{Combination, Contribution};
use crate::model::total;
use crate::plan::{Plan, Pouring, Terminal};
use crate::{Move, Solution};

pub(super) fn solution(jugs: &Jugs, amount: u64, combination: &Combination) -> Solution {
    let Jugs { rules, ref order, reservoir } = *jugs;
    let Combination { ref contributions, keeper, length } = *combination;
    let fill = |jug| reservoir.map_or(Move::Fill(jug), |from| Move::Pour(from, jug));
    let empty = |jug| reservoir.map_or(Move::Empty(jug), |to| Move::Pour(jug, to));

    let (mut plan, mut closing) = (Plan::default(), Vec::new());
    let (mut sources, mut sinks) = (SmallVec::new(), SmallVec::new());
    let mut end = rules.start.clone();
    // The keeper goes last: as a source it keeps what is left, and as a sink it takes it.
    for at in (0..order.len()).filter(|&at| at != keeper).chain([keeper]) {
        let (jug, Contribution { loads, uses_start }) = (order[at], contributions[at]);
        let (capacity, start) = (rules.capacities[jug.index()], rules.start[jug.index()]);
        let level = if uses_start { start } else { 0 };
        let terminal = |resets| Terminal { jug, capacity, level, resets };
        let is_sink = loads < 0 || at == keeper && loads == 0 && level <= amount;
        if is_sink && level < start {
            plan.push(empty(jug));
        }
        if at == keeper {
            let side = if is_sink { &mut sinks } else { &mut sources };
            side.push(terminal(loads.unsigned_abs()));
            end[jug.index()] = amount;
        } else if is_sink {
            // Its last load stays in it, unless the goal wants it empty.
            sinks.push(terminal(loads.unsigned_abs() - 1));
            let must_end_empty = start == 0 && !uses_start;
            closing.extend(must_end_empty.then(|| empty(jug)));
            end[jug.index()] = if must_end_empty { 0 } else { capacity };
        } else {
            if loads > 0 || level > 0 {
                sources.push(terminal(loads.unsigned_abs()));
                end[jug.index()] = 0;
            }
            // The formula pays for using the water of an empty jug only to have it end full.
            if start == 0 && uses_start {
                closing.push(fill(jug));
                end[jug.index()] = capacity;
            }
        }
    }
    if let Some(reservoir) = reservoir {
        end[reservoir.index()] = 0;
        end[reservoir.index()] = (total(&rules.start) - total(&end)) as u64;
    }

    let pouring = length - plan.length() - closing.len() as u64;
    plan.push_pouring(Pouring { sources, sinks, reservoir, length: pouring });
    closing.into_iter().for_each(|step| plan.push(step));
    Solution::new(rules, plan, length.into(), end)
}
