use insta::assert_snapshot;

use crate::{jugs, piped, transcript};

#[test]
fn every_generated_plan_is_optimal() {
    for kind in ["", "--closed", "--goal-kind state", "--closed --goal-kind state"] {
        let made =
            jugs(&format!("generate --jugs 4 --max-capacity 20 --length 7..8 --count 50 {kind}"));
        let checked = piped("check --batch -", made.out);
        assert_eq!(checked.each("verdict"), ["optimal"; 50]);
        assert!(checked.each("length").iter().all(|length| length == 7 || length == 8));
    }
}

/// The snapshot also pins what a seed means, on every platform.
#[test]
fn formats() {
    assert_snapshot!(transcript(&[
        "generate --jugs 4 --max-capacity 50 --length 12 --count 3 --seed 1",
        "generate --jugs 3 --max-capacity 1e18 --length 6 --count 2 --shard 2/10",
        "generate --closed --goal-kind state --length 5 --count 2 --format table",
        "generate --length 5 --count 1 --format reasoning-gym",
    ]));
}

#[test]
fn refusals() {
    assert_snapshot!(transcript(&[
        "generate --jugs 2 --max-capacity 5 --length 6",
        "generate --jugs 30 --max-capacity 50 --length 1000",
        "generate --jugs 20 --max-capacity 100 --length 399 --timeout 10ms",
        "generate --closed --format reasoning-gym",
        "generate --jugs 27 --format reasoning-gym",
        "generate --count 1e6 --format table",
        "generate --jugs 0",
        "generate --length 9..3",
        "generate --shard 0/2",
    ]));
}
