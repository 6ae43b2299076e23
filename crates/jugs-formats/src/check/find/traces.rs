//! The table of a trace, which is that of a plan with one more column and some closing lines.

const CLOSING: [&str; 6] = [
    "No move lost ground.",
    "There is no plan even from the start.",
    "Some distances are not known",
    "optimal: ",
    "valid: ",
    "missed: ",
];

/// The header without its last column, if this is the header of a trace.
pub(super) fn header(line: &str) -> Option<&str> {
    line.strip_suffix("  to go").filter(|columns| columns.starts_with("step  move "))
}

/// What a line after that header says of the plan.
pub(super) fn without_distances(line: &str) -> &str {
    let row = line.trim_end_matches("← lost ground").trim_end();
    let is_closing = CLOSING.iter().any(|start| line.starts_with(start))
        || line.starts_with("Step ") && line.contains(", first lost ground: ");
    match row.rsplit_once("  ") {
        _ if is_closing => "",
        Some((levels, to_go)) if matches!(to_go.trim(), "none" | "?") => levels,
        Some((levels, to_go)) if to_go.bytes().all(|byte| byte.is_ascii_digit()) => levels,
        _ => line,
    }
}
