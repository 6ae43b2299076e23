// A plan as a table, with the levels after each move.

/** @import { Frame, Puzzle } from "#types" */
import { make } from "#dom";

/**
 * @param {Puzzle} puzzle
 * @param {Frame[]} frames
 */
export function planTable(puzzle, frames) {
  const names = ["Step", "Move", ...puzzle.jugs.map(({ name }) => name)];
  const head = make("tr", {}, ...names.map((name) => make("th", { scope: "col" }, name)));
  const rows = frames.map(({ number, step, levels }) => {
    const cells = [number, step, ...levels.map(({ amount }) => amount)];
    return make("tr", {}, ...cells.map((cell) => make("td", {}, cell)));
  });
  return { table: make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows)), rows };
}
