//! The states that no move may lead to, indexed so that a long list is as quick as a short one.

use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;
use std::{fmt, iter};

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::matches;

/// A level for each jug; `None` is any level.
type Pattern = Vec<Option<u64>>;

/// Up to this many patterns, trying each is quicker than a look-up.
const SHORT_LIST: usize = 4;
/// Stands for `None` in the trie. No level is this large.
const ANY: u64 = u64::MAX;

/// A list of patterns, which is cheap to clone.
#[derive(Clone, Default)]
pub(crate) struct Avoided(Option<Arc<Indexed>>);

struct Indexed {
    patterns: Vec<Pattern>,
    /// In a long list, the patterns that give every level. The trie has the others.
    complete: FxHashSet<Vec<u64>>,
    /// From a node and the next jug's level to the child. The root is node 0.
    trie: FxHashMap<(u32, u64), u32>,
    /// Whether each node has a child for any level.
    has_wildcard: Vec<bool>,
}

impl Avoided {
    /// Whether some pattern matches these levels.
    #[inline(always)]
    pub(crate) fn contains_state(&self, levels: &[u64]) -> bool {
        self.0.as_ref().is_some_and(|indexed| indexed.contains(levels))
    }
}

impl Indexed {
    fn new(patterns: Vec<Pattern>) -> Self {
        let (mut trie, mut has_wildcard) = (FxHashMap::default(), vec![false]);
        let mut complete = FxHashSet::default();
        for pattern in patterns.iter().filter(|_| patterns.len() > SHORT_LIST) {
            if let Some(levels) = pattern.iter().copied().collect() {
                complete.insert(levels);
                continue;
            }
            let mut node = 0;
            for level in pattern {
                has_wildcard[node as usize] |= level.is_none();
                node = *trie.entry((node, level.unwrap_or(ANY))).or_insert_with(|| {
                    has_wildcard.push(false);
                    has_wildcard.len() as u32 - 1
                });
            }
        }
        Self { patterns, complete, trie, has_wildcard }
    }

    #[inline]
    fn contains(&self, levels: &[u64]) -> bool {
        if self.patterns.len() <= SHORT_LIST {
            self.patterns.iter().any(|pattern| matches(pattern, levels))
        } else {
            self.complete.contains(levels) || !self.trie.is_empty() && self.search_trie(levels)
        }
    }

    fn search_trie(&self, levels: &[u64]) -> bool {
        let mut branches = SmallVec::<[(u32, usize); 8]>::from_slice(&[(0, 0)]);
        while let Some((node, jug)) = branches.pop() {
            let Some(&level) = levels.get(jug) else { return true };
            let wildcard = self.has_wildcard[node as usize].then_some(ANY);
            for edge in iter::once(level).chain(wildcard) {
                if let Some(&child) = self.trie.get(&(node, edge)) {
                    branches.push((child, jug + 1));
                }
            }
        }
        false
    }
}

impl FromIterator<Pattern> for Avoided {
    fn from_iter<I: IntoIterator<Item = Pattern>>(patterns: I) -> Self {
        let patterns: Vec<Pattern> = patterns.into_iter().collect();
        Self((!patterns.is_empty()).then(|| Arc::new(Indexed::new(patterns))))
    }
}

impl Deref for Avoided {
    type Target = [Pattern];

    #[inline(always)]
    fn deref(&self) -> &[Pattern] {
        self.0.as_ref().map_or(&[], |indexed| &indexed.patterns)
    }
}

impl PartialEq for Avoided {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Avoided {}

impl Hash for Avoided {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

impl fmt::Debug for Avoided {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    #[test]
    fn the_index_agrees_with_trying_each_pattern() {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        for count in 0..60 {
            let mut level = || random.random_ratio(4, 5).then(|| random.random_range(0..6));
            let avoided: Avoided = (0..count).map(|_| (0..4).map(|_| level()).collect()).collect();
            for levels in iter::repeat_n(0..6, 4).multi_cartesian_product() {
                let expected = avoided.iter().any(|pattern| matches(pattern, &levels));
                assert_eq!(avoided.contains_state(&levels), expected, "{avoided:?} {levels:?}");
            }
        }
    }
}
