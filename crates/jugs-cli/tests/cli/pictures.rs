use insta::assert_snapshot;
use itertools::Itertools;
use roxmltree::{Document, Node};

use crate::{jugs, transcript};

#[test]
fn storyboards() {
    for (name, puzzle) in [
        ("die_hard", "3 5 --goal 4"),
        ("five_jugs", "7 11 13 17 29 --goal 5,9"),
        ("very_unequal", "1 3 1e12 --goal 999999999995"),
    ] {
        assert_snapshot!(name, jugs(&format!("solve {puzzle} --format svg")).out);
    }
}

#[test]
fn diagrams() {
    assert_snapshot!("billiard_die_hard", jugs("explore 3 5 --goal 4 --format svg").out);
    assert_snapshot!("billiard_cut_corner", jugs("explore 6 5 4 --closed --format svg").out);
    assert_snapshot!("graph", jugs("explore 3 5 --goal 4 --format dot").out);
    assert_snapshot!("graph_of_every_move", jugs("explore 2 3 --goal 1 --format dot-all").out);
}

#[test]
fn refusals() {
    assert_snapshot!(transcript(&[
        "solve 1 100 --goal 50 --format svg",
        "solve 1 2 3 4 5 6 7 8 9 10 11 12 13 --goal 1 --format svg",
        "explore 3 5 8 --format svg",
        "explore 3 41 --format svg",
        "explore 1e18 3 --format dot",
    ]));
}

fn elements<'a>(svg: &'a Document, tag: &str) -> Vec<Node<'a, 'a>> {
    svg.descendants().filter(|node| node.has_tag_name(tag)).collect()
}

fn number(node: &Node, attribute: &str) -> f64 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

#[test]
fn long_labels_in_a_storyboard_stay_apart_and_give_capacities() {
    let puzzle = "999999999999999999 1e18 333333333333333331 --goal 666666666666666669";
    let out = jugs(&format!("solve {puzzle} --format svg")).out;
    let svg = Document::parse(&out).unwrap();
    let mut labels = elements(&svg, "text");
    labels.retain(|label| label.parent().unwrap().has_tag_name("g"));
    assert!(labels.iter().any(|label| label.text() == Some("of 1000000000000000000")));
    // The widest digits that a viewer is likely to use: DejaVu Sans Bold at 14 pixels.
    let half_width = |label: &Node| label.text().unwrap().len() as f64 * 9.75 / 2.0;
    labels.retain(|label| label.text().unwrap().parse::<u64>().is_ok());
    for (a, b) in labels.iter().tuple_combinations() {
        let gap = (number(a, "x") - number(b, "x")).abs() - half_width(a) - half_width(b);
        assert!(number(a, "y") != number(b, "y") || gap > 12.0, "{a:?} meets {b:?}");
    }
}

#[test]
fn an_impossible_puzzle_has_a_picture_with_its_reason() {
    let run = jugs("solve 4 6 --goal 3 --format svg");
    let svg = Document::parse(&run.out).unwrap();
    assert!(elements(&svg, "title")[0].text().unwrap().contains("Impossible: every capacity"));
    assert!(run.code == 1 && run.out.contains(">of 6<"));
}

#[test]
fn the_numbers_of_an_axis_stand_under_their_points() {
    let out = jugs("explore 39 40 --goal 20 --format svg").out;
    let svg = Document::parse(&out).unwrap();
    let points = elements(&svg, "circle");
    let bottom = points.iter().filter(|point| number(point, "cy") == number(&points[0], "cy"));
    let below: Vec<_> = elements(&svg, "text")
        .into_iter()
        .filter(|label| label.attribute("font-size") == Some("12"))
        .filter(|label| (15.0..40.0).contains(&(number(label, "y") - number(&points[0], "cy"))))
        .map(|label| (label.text().unwrap().parse().unwrap(), number(&label, "x")))
        .collect();
    assert_eq!(below, (0..=40).zip(bottom.map(|point| number(point, "cx"))).collect_vec());
}

#[test]
fn badges_leave_room_for_the_arrows_between_them() {
    let out = jugs("explore 1 40 --goal 20 --format svg").out;
    let svg = Document::parse(&out).unwrap();
    let mut badges = elements(&svg, "circle");
    badges.retain(|circle| number(circle, "r") == 10.0);
    assert_eq!(badges.len(), 42, "the start, 40 moves and the legend");
    for (a, b) in badges.iter().tuple_combinations() {
        let apart = |axis| number(a, axis) - number(b, axis);
        assert!(apart("cx").hypot(apart("cy")) > 40.0);
    }
}

#[test]
fn a_graph_marks_every_goal_state_and_draws_only_shortest_ways() {
    let goals = |puzzle: &str| {
        let dot = jugs(&format!("explore {puzzle} --format dot")).out;
        assert!(!dot.contains("dashed"));
        let filled = dot.lines().filter(|line| line.contains("filled"));
        filled.map(|line| line.split('"').nth(1).unwrap().to_owned()).collect_vec()
    };
    assert_eq!(goals("3 5 --goal 4"), ["3 4", "0 4"]);
    assert_eq!(goals("2 4 --total 5 --nearest below").len(), 2);
}

#[test]
fn a_wide_graph_is_a_tree_on_its_side() {
    let dot = jugs("explore 3 5 7 --goal 1 --format dot").out;
    let states = jugs("explore 3 5 7 --format states").out.lines().count();
    assert!(dot.contains("rankdir=LR"));
    assert_eq!(dot.matches(" -> ").count(), states - 1);
    assert_eq!(dot.matches("penwidth=3").count(), 4);
}
