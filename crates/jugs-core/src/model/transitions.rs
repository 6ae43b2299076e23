//! Which moves the rules allow, and where they lead.

use super::{Cost, Jug, Move, Rules};

impl Rules {
    /// Every move that the rules allow: the fills, then the empties, then the pours.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let fills = self.jugs().map(Move::Fill).filter(|_| self.tap);
        let empties = self.jugs().map(Move::Empty).filter(|_| self.drain);
        let pours = self.jugs().flat_map(|from| {
            self.jugs().filter(move |&to| to != from).map(move |to| Move::Pour(from, to))
        });
        fills.chain(empties).chain(pours).filter(|&step| !self.bans(step))
    }

    /// Each allowed move that would shift water, with the levels after it. There are none if
    /// `levels` are no state of these jugs.
    pub fn successors(&self, levels: &[u64]) -> Vec<(Move, Vec<u64>)> {
        let mut successors = Vec::new();
        if self.check_levels(levels).is_ok() {
            let Ok(()) = self.try_each_successor(&mut levels.to_vec(), |step, _, next| {
                successors.push((step, next.to_vec()));
                Ok::<(), std::convert::Infallible>(())
            });
        }
        successors
    }

    /// Calls `visit` with each allowed move that would shift water, in the order of
    /// [`Rules::moves`], with its volume and the levels after it. `levels` is scratch space, and
    /// is as before unless `visit` fails.
    #[inline]
    pub(crate) fn try_each_successor<E>(
        &self,
        levels: &mut [u64],
        mut visit: impl FnMut(Move, u64, &[u64]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut try_move = inlined(
            #[inline(always)]
            |step: Move, levels: &mut [u64]| {
                let volume = step.volume(&self.capacities, levels);
                if volume > 0 && !self.bans(step) {
                    step.shift(volume, levels);
                    if !self.avoids(levels) {
                        visit(step, volume, levels)?;
                    }
                    step.reversed().shift(volume, levels);
                }
                Ok(())
            },
        );
        if self.tap {
            self.jugs().try_for_each(|jug| try_move(Move::Fill(jug), levels))?;
        }
        if self.drain {
            self.jugs().try_for_each(|jug| try_move(Move::Empty(jug), levels))?;
        }
        for from in self.jugs() {
            if levels[from.index()] > 0 {
                let mut others = self.jugs().filter(|&to| to != from);
                others.try_for_each(|to| try_move(Move::Pour(from, to), levels))?;
            }
        }
        Ok(())
    }

    /// The allowed move that leads from one state to another, if there is one.
    #[inline(always)]
    pub(crate) fn move_between(&self, before: &[u64], after: &[u64]) -> Option<Move> {
        let pairs = || before.iter().zip(after);
        if pairs().filter(|(before, after)| before != after).count() > 2 {
            return None;
        }
        let from = pairs().position(|(before, after)| before > after).map(Jug::at);
        let to = pairs().position(|(before, after)| before < after).map(Jug::at);
        let step = match (from, to) {
            (None, Some(to)) if self.tap => Move::Fill(to),
            (Some(from), None) if self.drain => Move::Empty(from),
            (Some(from), Some(to)) => Move::Pour(from, to),
            _ => return None,
        };
        let volume = step.volume(&self.capacities, before);
        let fits = self.jugs().zip(pairs()).all(|(jug, (before, &after))| {
            before.abs_diff(after) == if [from, to].contains(&Some(jug)) { volume } else { 0 }
        });
        (fits && !self.bans(step)).then_some(step)
    }

    /// Whether a move among these jugs may ever be made.
    pub(crate) fn allows(&self, step: Move) -> bool {
        let has_the_means = match step {
            Move::Fill(_) => self.tap,
            Move::Empty(_) => self.drain,
            Move::Pour(..) => true,
        };
        has_the_means && !self.bans(step)
    }

    /// No allowed move that shifts water costs less.
    pub(crate) fn least_price(&self) -> u64 {
        let Cost::Prices(prices) = &self.cost else { return 1 };
        // Among more moves than there are prices, one is not listed.
        self.moves().take(prices.len() + 1).map(|step| self.cost.of(step, 0)).min().unwrap_or(1)
    }

    /// Roughly how many steps it takes to handle one state, for pacing looks at the clock.
    #[inline]
    pub(crate) fn effort_per_state(&self) -> usize {
        self.capacities.len() * (4 + self.avoid.len().min(16))
    }

    #[inline(always)]
    pub(crate) fn bans(&self, step: Move) -> bool {
        !self.ban.is_empty() && self.has_ban_on(step)
    }

    fn has_ban_on(&self, step: Move) -> bool {
        let listed = |pattern| self.ban.contains(&pattern);
        listed(step.into())
            || listed(step.map(|_| None))
            || matches!(step, Move::Pour(from, to)
                if listed(Move::Pour(Some(from), None)) || listed(Move::Pour(None, Some(to))))
    }

    #[inline(always)]
    pub(crate) fn avoids(&self, levels: &[u64]) -> bool {
        self.avoid.contains_state(levels)
    }

    /// Whether the jugs are all at a level that a move can leave them: one is empty or full.
    #[inline]
    pub(crate) fn is_on_a_face(&self, levels: &[u64]) -> bool {
        let mut jugs = levels.iter().zip(&self.capacities);
        jugs.any(|(&level, &capacity)| capacity > 0 && (level == 0 || level == capacity))
    }
}

/// Stable Rust takes an attribute on a closure only where the closure is an argument.
fn inlined<F>(closure: F) -> F {
    closure
}
