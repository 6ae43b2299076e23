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
