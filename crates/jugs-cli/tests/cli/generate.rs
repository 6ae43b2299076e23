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

/// Each line of the file is from version 0.1.0: how many puzzles it gave, their hash, and the flags.
#[test]
fn a_seed_gives_the_puzzles_that_it_always_has() {
    for line in include_str!("released_puzzles.txt").lines() {
        let flags = line.splitn(3, ' ').last().unwrap();
        let out = jugs(&format!("generate {flags}")).out;
        let puzzles = out.lines().map(|line| line.split_once(r#","plan""#).unwrap().0);
        let bytes = puzzles.clone().flat_map(str::bytes);
        let hash = bytes.fold(0_u64, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        assert_eq!(format!("{} {hash:016x} {flags}", puzzles.count()), line);
    }
}

#[test]
fn rows_go_back_into_solve_on_any_number_of_threads() {
    for kind in ["--all-jugs", "--closed --all-jugs --unique", "--goal-kind state"] {
        let flags = "--max-capacity 30 --length 4..6 --balance --impossible 0.25 --shuffle";
        let command =
            format!("generate {flags} {kind} --shard 1..9/10 --count 60 --format dataset");
        let rows = jugs(&format!("{command} --threads 1"));
        assert_eq!((rows.code, &rows.err[..]), (0, ""));
        assert!(rows == jugs(&format!("{command} --threads 3")));
        let solved = piped("solve --batch -", &rows.out);
        for key in ["id", "length", "plan"] {
            assert_eq!(solved.each(key), rows.each(key));
        }
        assert_eq!(
            solved.each("status").iter().filter(|&status| status == "impossible").count(),
            15
        );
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
        "generate --length 4..5 --balance --impossible 0.3 --shuffle --count 7",
        "generate --impossible 0.5 --count 2 --format dataset",
        "generate --closed --goal-kind state --shuffle --count 1 --format dataset",
        "generate --hardest --max-capacity 8 --count 2",
    ]));
}

#[test]
fn refusals() {
    assert_snapshot!(transcript(&[
        "generate --jugs 2 --max-capacity 5 --length 6",
        "generate --jugs 30 --max-capacity 50 --length 1000",
        "generate --jugs 20 --max-capacity 100 --length 199 --timeout 10ms",
        "generate --closed --format reasoning-gym",
        "generate --jugs 27 --format reasoning-gym",
        "generate --count 1e6 --format table",
        "generate --jugs 0",
        "generate --length 9..3",
        "generate --shard 0/2",
        "generate --shard 3..2/5",
        "generate --shard 1..11/10",
        "generate --jugs 2 --max-capacity 5 --length 5..20 --balance --count 2",
        "generate --balance",
        "generate --hardest --length 5",
        "generate --hardest --impossible 0.1",
        "generate --hardest --jugs 2 --max-capacity 1e6",
        "generate --hardest --jugs 5 --max-capacity 100 --closed",
        "generate --impossible 10",
        "generate --impossible 0.1 --format reasoning-gym",
        "generate --impossible 1 --jugs 2 --length 30",
        "generate --all-jugs --jugs 6 --length 5",
        "generate --all-jugs --unique",
    ]));
}
