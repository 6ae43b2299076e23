//! A puzzle as a question for a language model.

use jugs_core::{Cost, Puzzle};

use crate::words;

/// States any puzzle in full, and asks for an answer that [`check`](crate::check) reads. The words
/// depend on the rules alone, so they tell nothing of the plan, or of whether there is one.
///
/// ```
/// use jugs_core::{Goal, Puzzle, Rules};
///
/// let prompt = jugs_formats::dataset::prompt(&Puzzle::new(Rules::new([3, 5])?, Goal::amount(4))?);
/// assert!(prompt.starts_with("Jugs A (3) and B (5) start empty."));
/// # Ok::<(), jugs_core::InvalidPuzzle>(())
/// ```
pub fn prompt(puzzle: &Puzzle) -> String {
    let rules = puzzle.rules();
    let has_patterns = !rules.avoided().is_empty() || rules.banned().len() > 0;
    let lines = [
        (true, "\n\nThe jugs have no marks; the number after each name is how much it holds."),
        (!rules.avoided().is_empty(), " No move may lead to an avoided list of levels."),
        (has_patterns, " An _ stands for any level or jug."),
        (true, " The moves are:\n"),
        (rules.has_tap(), "- \"fill X\" fills jug X to the brim.\n"),
        (rules.has_drain(), "- \"empty X\" empties jug X down the drain.\n"),
        (true, "- \"pour X Y\" pours jug X into jug Y, until X is empty or Y is full.\n\n"),
    ];
    let aim = match rules.cost() {
        Cost::Moves => "Reach the goal in as few moves as possible.",
        Cost::Volume => "Reach the goal moving as little water as possible, over all the moves.",
        _ => "Reach the goal at the least total price.",
    };
    let how_to_answer = " End your reply with the moves in an <answer></answer> block, one a line. \
        If the goal can't be reached, put only the word \"impossible\" in the block.";

    let mut prompt = words::puzzle(puzzle).join("\n");
    prompt.extend(lines.into_iter().filter_map(|(applies, line)| applies.then_some(line)));
    prompt + aim + how_to_answer
}
