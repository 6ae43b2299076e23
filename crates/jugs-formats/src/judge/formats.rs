//! The description of each format.

use jugs_core::{Cost, Goal, InvalidPuzzle, Jug, Nearest, Puzzle, Rules, RulesBuilder, Solution};

use super::{Answer, Figure, Format, Framing, Numbers, PlanStyle, Standard};

/// Every format.
pub static FORMATS: [Format; 12] = [
    Format {
        name: "pour-water",
        source: "the course task 倒水问题",
        fields: &["a", "b", "c"],
        framing: Framing::UntilEnd,
        task: "c in either jug",
        output: "moves such as `fill A`, `empty B` and `pour A B`, one a line, then `success`; or `impossible`. Any valid plan.",
        answer: Answer::Plan {
            puzzle: in_either_jug,
            style: WORDS,
            standard: Standard::Valid(in_either_jug),
            none: "impossible",
        },
    },
    Format {
        name: "uva571",
        source: "UVa 571, Jugs",
        fields: &["a", "b", "n"],
        framing: Framing::UntilEnd,
        task: "n in B",
        output: "as `pour-water`. Any valid plan, and the statement also allows n in A.",
        answer: Answer::Plan {
            puzzle: in_b,
            style: WORDS,
            standard: Standard::Valid(in_either_jug),
            none: "impossible",
        },
    },
    Format {
        name: "poj3414",
        source: "POJ 3414, Pots",
        fields: &["a", "b", "c"],
        framing: Framing::Single,
        task: "c in either jug",
        output: "the length, then `FILL(i)`, `DROP(i)` and `POUR(i,j)`, one a line; or `impossible`. Any shortest plan.",
        answer: Answer::Plan {
            puzzle: in_either_jug,
            style: PlanStyle {
                head: &[Figure::Length],
                spellings: ["FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"],
                separator: "\n",
            },
            standard: Standard::Optimal,
            none: "impossible",
        },
    },
    Format {
        name: "spoj-pour1",
        source: "SPOJ POUR1",
        fields: &["a", "b", "c"],
        framing: Framing::Counted,
        task: "c in either jug",
        output: "the length, or `-1`",
        answer: Answer::Line { puzzle: in_either_jug, line: length, none: "-1" },
    },
    Format {
        name: "luogu-p1432",
        source: "Luogu P1432",
        fields: &["a", "b", "n"],
        framing: Framing::Counted,
        task: "n in B",
        output: "one line: the length, then 1 for fill A, 2 fill B, 3 empty A, 4 empty B, 5 pour B A, 6 pour A B; or `-1`. Any shortest plan.",
        answer: Answer::Plan {
            puzzle: in_b,
            style: PlanStyle {
                head: &[Figure::Length],
                spellings: ["1", "2", "3", "4", "6", "5"],
                separator: " ",
            },
            standard: Standard::Optimal,
            none: "-1",
        },
    },
    Format {
        name: "cses3213",
        source: "CSES 3213",
        fields: &["a", "b", "x"],
        framing: Framing::Single,
        task: "x in A, by the least volume",
        output: "`length volume`, then `FILL A`, `EMPTY B` and `MOVE A B`, one a line; or `-1`. Any least-volume plan in which every move shifts water.",
        answer: Answer::Plan {
            puzzle: |[a, b, x, _]| {
                Puzzle::new(
                    Rules::builder([a, b]).cost(Cost::Volume).build()?,
                    Goal::State(vec![Some(x), None]),
                )
            },
            style: PlanStyle {
                head: &[Figure::Length, Figure::Cost],
                spellings: ["FILL A", "FILL B", "EMPTY A", "EMPTY B", "MOVE A B", "MOVE B A"],
                separator: "\n",
            },
            standard: Standard::Optimal,
            none: "-1",
        },
    },
    Format {
        name: "cses3214",
        source: "CSES 3214",
        fields: &["a", "b", "x"],
        framing: Framing::Counted,
        task: "whether A can hold x",
        output: "`YES` or `NO`",
        answer: Answer::Line {
            puzzle: |[a, b, x, _]| {
                Puzzle::new(Rules::new([a, b])?, Goal::State(vec![Some(x), None]))
            },
            line: |_, _| "YES".to_owned(),
            none: "NO",
        },
    },
    Format {
        name: "uva10603",
        source: "UVa 10603, Fill",
        fields: &["a", "b", "c", "d"],
        framing: Framing::Counted,
        task: "closed, with C full; d in any jug, or else the nearest amount below, by the least volume",
        output: "`volume amount`",
        answer: Answer::Line {
            puzzle: |[a, b, c, d]| {
                Puzzle::new(last_is_full(a, b, c).cost(Cost::Volume).build()?, Goal::amount(d))?
                    .or_nearest(Nearest::Below)
            },
            line: |_, solution| format!("{} {}", solution.cost(), reached(solution)),
            none: "-1",
        },
    },
    Format {
        name: "usaco-milk3",
        source: "USACO Mother's Milk, Baekjoon 2251",
        fields: &["a", "b", "c"],
        framing: Framing::Single,
        task: "closed, with C full; what C can hold while A is empty",
        output: "the amounts, ascending, on one line",
        answer: Answer::Amounts {
            rules: |[a, b, c, _]| last_is_full(a, b, c).build(),
            jug: Jug(2),
            empty: Jug(0),
        },
    },
    Format {
        name: "usaco-pails",
        source: "USACO 2016 February Silver, Milk Pails",
        fields: &["x", "y", "k", "m"],
        framing: Framing::Single,
        task: "the total nearest to m within k moves",
        output: "its distance from m",
        answer: Answer::Line {
            puzzle: |[x, y, k, m]| {
                Puzzle::new(Rules::builder([x, y]).max_moves(k).build()?, Goal::Total(m.into()))?
                    .or_nearest(Nearest::Either)
            },
            line: |[.., m], solution| reached(solution).abs_diff(m.into()).to_string(),
            none: "-1",
        },
    },
    Format {
        name: "hdu1495",
        source: "HDU 1495",
        fields: &["s", "n", "m"],
        framing: Framing::UntilZeros,
        task: "closed, with the first jug full; two jugs hold s/2 each",
        output: "the length, or `NO`",
        answer: Answer::Line {
            // Rounding up asks for more than there is when s is odd.
            puzzle: |[s, n, m, _]| {
                Puzzle::new(
                    Rules::builder([s, n, m]).closed().start([s, 0, 0]).build()?,
                    Goal::Amounts(vec![s.div_ceil(2); 2]),
                )
            },
            line: length,
            none: "NO",
        },
    },
    Format {
        name: "boj14867",
        source: "KOI 2017, Baekjoon 14867",
        fields: &["a", "b", "c", "d"],
        framing: Framing::Single,
        task: "c in A and d in B",
        output: "the length, or `-1`",
        answer: Answer::Line {
            puzzle: |[a, b, c, d]| Puzzle::new(Rules::new([a, b])?, Goal::exactly([c, d])),
            line: length,
            none: "-1",
        },
    },
];

const WORDS: PlanStyle = PlanStyle {
    head: &[],
    spellings: ["fill A", "fill B", "empty A", "empty B", "pour A B", "pour B A"],
    separator: "\n",
};

fn in_either_jug([a, b, c, _]: Numbers) -> Result<Puzzle, InvalidPuzzle> {
    Puzzle::new(Rules::new([a, b])?, Goal::amount(c))
}

fn in_b([a, b, n, _]: Numbers) -> Result<Puzzle, InvalidPuzzle> {
    Puzzle::new(Rules::new([a, b])?, Goal::State(vec![None, Some(n)]))
}

fn last_is_full(a: u64, b: u64, c: u64) -> RulesBuilder {
    Rules::builder([a, b, c]).closed().start([0, 0, c])
}

fn length(_: Numbers, solution: &Solution) -> String {
    solution.length().to_string()
}

fn reached(solution: &Solution) -> u128 {
    solution.reached().unwrap_or_default()
}
