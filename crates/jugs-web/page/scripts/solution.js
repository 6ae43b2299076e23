// The solution, step by step, with the other direct ways and the pictures.

/** @import { Puzzle, Way } from "#types" */
import { byId, enable, find, onPress, say } from "#dom";
import { askLater } from "#engine";
import { Job } from "#job";
import { figure } from "#pictures";
import { Stage } from "#stage";
import { planTable } from "#table";

const job = new Job("solution-job");
const menu = find("#ways", HTMLSelectElement);
let stopListing = () => {};

/** @type {{ stage: Stage, way: Way, rows: HTMLElement[], at: number }} */
let shown;

export function close() {
  job.stop();
  stopListing();
  say("outcome");
  byId("walkthrough").hidden = true;
  byId("ways-field").hidden = true;
  byId("ways-note").textContent = "";
  byId("pictures").replaceChildren();
}

/** @param {Puzzle} puzzle */
export function open(puzzle) {
  job.run("solve", { puzzle: puzzle.fields }, (solved) => {
    say("outcome", solved);
    byId("pictures").replaceChildren(...solved.pictures.map(figure));
    if (!solved.way) return;
    byId("walkthrough").hidden = false;
    showWay(puzzle, solved.way);
    offerOtherWays(puzzle, solved.way);
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {Way} best
 */
function offerOtherWays(puzzle, best) {
  stopListing = askLater("ways", { puzzle: puzzle.fields }, (reply) => {
    if ("Err" in reply) return;
    const ways = [best, ...reply.Ok.others];
    menu.replaceChildren(...ways.map(({ name }) => new Option(name)));
    menu.onchange = () => showWay(puzzle, ways[menu.selectedIndex] ?? best);
    byId("ways-field").hidden = ways.length === 1;
    byId("ways-note").textContent = reply.Ok.note;
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {Way} way
 */
function showWay(puzzle, way) {
  const { table, rows } = planTable(puzzle, way.frames);
  for (const [at, row] of rows.entries()) row.onclick = () => goTo(at);
  byId("steps").replaceChildren(table);
  shown = { stage: new Stage("solution-stage", puzzle), way, rows, at: 0 };
  goTo(0);
}

/** @param {number} at */
function goTo(at) {
  const { stage, way, rows } = shown;
  const [frame, row] = [way.frames[at], rows[at]];
  if (!frame || !row) return;
  stage.show(frame, at === shown.at + 1 ? frame.ends : null);
  rows[shown.at]?.removeAttribute("aria-current");
  row.setAttribute("aria-current", "step");
  shown.at = at;

  const list = byId("steps");
  list.scrollTop = row.offsetTop - list.clientHeight / 2;
  byId("step-said").textContent = frame.sentence;
  byId("step-count").textContent = `Step ${frame.number} of ${way.frames.at(-1)?.number}`;
  enable("to-start", at > 0);
  enable("back", at > 0);
  enable("next", at + 1 < rows.length);
}

onPress("to-start", () => goTo(0));
onPress("back", () => goTo(shown.at - 1));
onPress("next", () => goTo(shown.at + 1));
byId("walkthrough").addEventListener("keydown", ({ key, target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  if (key === "ArrowLeft") goTo(shown.at - 1);
  if (key === "ArrowRight") goTo(shown.at + 1);
});
