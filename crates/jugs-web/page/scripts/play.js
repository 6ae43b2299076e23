// Playing: choose one place and then another, and the water moves.

/** @import { Answer, Ends, Puzzle } from "#types" */
/** @import { Place } from "#stage" */
import { byId, enable, onPress, say } from "#dom";
import { askLater, askNow } from "#engine";
import { Job } from "#job";
import { Stage } from "#stage";

/** How long to look, unasked, for whether any plan is left. */
const GLANCE_SECONDS = 3;

const job = new Job("play-job");
let stopGlancing = () => {};

/** @type {{ puzzle: Puzzle, stage: Stage, moves: Ends[], chosen: Place | null, isOver: boolean }} */
let game;

/** @param {Puzzle} puzzle */
export function open(puzzle) {
  const stage = new Stage("play-stage", puzzle, choose);
  game = { puzzle, stage, moves: [], chosen: null, isOver: false };
  goTo([]);
}

/** @param {Place} place */
function choose(place) {
  const { chosen, moves } = game;
  if (game.isOver) return;
  if (place === chosen) return select(null);
  const ends = chosen === null ? null : moveBetween(chosen, place);
  if (ends) goTo([...moves, ends], ends);
  else select(place);
}

/**
 * The tap always gives and the drain always takes, whichever was chosen first.
 * @param {Place} first
 * @param {Place} second
 * @returns {Ends | null}
 */
function moveBetween(first, second) {
  if (typeof first !== "number")
    return typeof second === "number" ? moveBetween(second, first) : null;
  if (second === "tap") return [null, first];
  return [first, second === "drain" ? null : second];
}

/** @param {Place | null} place */
function select(place) {
  game.chosen = place;
  game.stage.select(place);
  byId("play-said").textContent = prompt(place);
}

/** @param {Place | null} place */
function prompt(place) {
  const { jugs, tap, drain } = game.puzzle;
  if (place === "tap") return "Now choose a jug to fill.";
  if (place === "drain") return "Now choose a jug to empty.";
  const options = [
    ...(tap ? ["the tap to fill it"] : []),
    ...(jugs.length > 1 ? ["another jug to pour it there"] : []),
    ...(drain ? ["the drain to empty it"] : []),
  ];
  const next = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(options);
  if (!next) return "There is no move to make.";
  return place === null ? `Choose a jug, then ${next}.` : `Now choose ${next}.`;
}

/**
 * @param {Ends[]} moves
 * @param {Ends} [latest] a move that is being made, to act out
 */
function goTo(moves, latest) {
  const position = { puzzle: game.puzzle.fields, moves };
  const reply = askNow("play", position);
  select(null);
  if ("Err" in reply) {
    byId("play-said").textContent = reply.Err.message;
    return;
  }
  const { frame, count, isOver } = reply.Ok;
  Object.assign(game, { moves, isOver });
  game.stage.show(frame, latest);
  game.stage.point(null);
  if (moves.length > 0 || isOver) byId("play-said").textContent = frame.sentence;
  byId("play-count").textContent = count;
  enable("undo", moves.length > 0);
  enable("restart", moves.length > 0);
  byId("hint").hidden = isOver;
  byId("another").hidden = !isOver;

  say("play-advice");
  job.stop();
  stopGlancing();
  if (isOver) job.run("advise", position, advise);
  // Before the first move, "no plan is left" would give an impossible puzzle away.
  else if (moves.length > 0) {
    stopGlancing = askLater("advise", { ...position, seconds: GLANCE_SECONDS }, (glance) => {
      if ("Ok" in glance && glance.Ok.tone !== "plain") advise(glance.Ok);
    });
  }
}

/** @param {Answer<"advise">} advice */
function advise(advice) {
  say("play-advice", advice);
  game.stage.point(advice.best);
}

onPress("undo", () => goTo(game.moves.slice(0, -1)));
onPress("restart", () => goTo([]));
onPress("hint", () => job.run("advise", { puzzle: game.puzzle.fields, moves: game.moves }, advise));
byId("play").addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && game.chosen !== null) select(null);
});
