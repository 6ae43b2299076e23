//! The price of every amount at two moves a load, by breadth-first search on 64 amounts at a time.
//!
//! The search stays within `0..len`, where `len` is at least twice the largest capacity. That
//! loses nothing: wherever adding one capacity would leave the range, any other can be taken
//! away, so the loads of any sum within the range can be ordered to stay inside it.

use std::ops::Range;

use multiversion::multiversion;

use super::work::{Stop, Work};

/// The price of an amount that no loads add up to. It leaves room to add to it.
pub(super) const UNREACHABLE: i32 = 1 << 30;

/// The buffers of the search.
#[derive(Default)]
pub(super) struct AmountBfs {
    words: Vec<Word>,
    /// The amounts first reached at the latest depth, as indices of words and their bits.
    frontier: Vec<(usize, u64)>,
    /// The words that a narrow frontier has written to.
    touched: Vec<usize>,
}

/// Sixty-four consecutive amounts, a bit each.
#[derive(Clone, Copy, Default)]
struct Word {
    unseen: u64,
    reached: u64,
}

impl AmountBfs {
    /// Sets `prices[a]` to twice the fewest loads that add up to `a`. It stops once all `wanted`
    /// amounts have a price, and leaves dearer ones [`UNREACHABLE`], as all must be to begin with.
    pub(super) fn run(
        &mut self,
        capacities: &[u64],
        prices: &mut [i32],
        mut wanted: Range<usize>,
        work: &Work,
    ) -> Result<(), Stop> {
        // Margins that count as seen take the steps that leave the range.
        let margin = capacities.iter().max().map_or(0, |&largest| largest as usize) / 64 + 1;
        let inside = margin..margin + prices.len().div_ceil(64);
        self.words.clear();
        work.budget.reserve(&mut self.words, inside.end + margin)?;
        self.words.resize(inside.end + margin, Word::default());
        self.words[inside.clone()].fill(Word { unseen: !0, reached: 0 });
        self.words[inside.end - 1].unseen >>= inside.len() * 64 - prices.len();
        self.words[margin].reached = 1;
        self.frontier.clear();
        work.budget.reserve(&mut self.frontier, inside.len())?;
        self.admit(margin);

        for price in (0..).step_by(2) {
            for words in self.frontier.chunks(1 << 10) {
                record(prices, words, margin, price);
                work.spend(8 * words.len())?;
            }
            wanted.start +=
                prices[wanted.clone()].iter().take_while(|&&known| known <= price).count();
            if wanted.is_empty() || self.frontier.is_empty() {
                break;
            }
            self.advance(capacities, inside.clone(), work)?;
        }
        Ok(())
    }

    /// Replaces the frontier with the fresh amounts that are one load from it.
    fn advance(
        &mut self,
        capacities: &[u64],
        inside: Range<usize>,
        work: &Work,
    ) -> Result<(), Stop> {
        // A narrow frontier lists the words that it writes to, to save a scan of them all.
        let narrow = 4 * capacities.len() * self.frontier.len() < inside.len();
        if narrow {
            self.touched.clear();
            work.budget.reserve(&mut self.touched, inside.len())?;
        }
        for (index, bits) in self.frontier.drain(..) {
            for &capacity in capacities {
                let (words, shift) = (capacity as usize / 64, capacity as u32 % 64);
                let (up, down) = (index + words, index - words);
                let raised = u128::from(bits) << shift;
                let lowered = u128::from(bits) << 64 >> shift;
                self.words[up].reached |= raised as u64;
                self.words[up + 1].reached |= (raised >> 64) as u64;
                self.words[down].reached |= (lowered >> 64) as u64;
                self.words[down - 1].reached |= lowered as u64;
                if narrow {
                    self.touched.extend([up, up + 1, down, down - 1]);
                }
            }
            work.spend(capacities.len())?;
        }
        if narrow {
            while let Some(index) = self.touched.pop() {
                self.admit(index);
            }
        } else {
            inside.for_each(|index| self.admit(index));
        }
        Ok(())
    }

    /// Moves the newly reached amounts of one word to the frontier.
    fn admit(&mut self, index: usize) {
        let word = &mut self.words[index];
        let fresh = word.reached & word.unseen;
        if fresh != 0 {
            word.unseen ^= fresh;
            self.frontier.push((index, fresh));
        }
    }
}

/// Gives `price` to the amounts in `words`, whose indices count from `margin`.
#[multiversion(targets("x86_64+avx2+bmi1+popcnt"))]
fn record(prices: &mut [i32], words: &[(usize, u64)], margin: usize, price: i32) {
    /// From this many amounts in a word, a vector pass over all its cells beats a loop over its bits.
    const DENSE: u32 = 3;
    for &(index, mut bits) in words {
        let cells = &mut prices[(index - margin) * 64..];
        if let Some(cells) = cells.first_chunk_mut::<64>().filter(|_| bits.count_ones() >= DENSE) {
            let halves = cells.as_chunks_mut::<32>().0.iter_mut();
            for (half, bits) in halves.zip([bits as u32, (bits >> 32) as u32]) {
                for (at, cell) in half.iter_mut().enumerate() {
                    *cell -= (UNREACHABLE - price) & -i32::from(bits & 1 << at != 0);
                }
            }
            continue;
        }
        while bits != 0 {
            cells[bits.trailing_zeros() as usize] = price;
            bits &= bits - 1;
        }
    }
}
