use insta::assert_snapshot;

use crate::{jugs, transcript};

#[test]
fn surveys() {
    assert_snapshot!(transcript(&[
        "explore 10 6 3 --closed",
        "explore 3 5 --format json",
        "explore 4 0 6 --max-moves 2 --format states",
        "explore 3 5 --start 9,9 --format json",
    ]));
}

#[test]
fn huge_jugs_with_few_states_are_quick() {
    assert_eq!(jugs("explore 3000017 2000003 1500007 --closed --format json").each("states"), [61]);
}

#[test]
fn pictures() {
    assert_snapshot!("billiard_die_hard", jugs("explore 3 5 --goal 4 --format svg").out);
    assert_snapshot!("billiard_cut_corner", jugs("explore 6 5 4 --closed --format svg").out);
    assert_snapshot!("graph", jugs("explore 2 3 --goal 1 --format dot").out);
    assert_snapshot!(transcript(&[
        "explore 3 5 8 --format svg",
        "explore 3 41 --format svg",
        "explore 1e18 3 --format dot",
    ]));
}
