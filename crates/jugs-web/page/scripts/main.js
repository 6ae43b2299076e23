// The puzzle on the page, and which panel shows it.

/** @import { Puzzle } from "#types" */
import * as check from "#check";
import { choosePuzzle, classics } from "#chooser";
import { byId, onPress } from "#dom";
import { askNow } from "#engine";
import { linkTo, readLink, share } from "#link";
import * as play from "#play";
import * as solution from "#solution";
import { onTab, showPanel } from "#tabs";
import * as worksheet from "#worksheet";

/** @type {Record<string, { open: (puzzle: Puzzle) => void, close?: () => void }>} */
const panels = { play, solution, check, worksheet };
/** A panel is opened when it is first seen, so that nothing is solved before it is asked for. */
const opened = new Set();
/** @type {Puzzle} */
let current;

/** @param {string} panel */
function show(panel) {
  showPanel(panel);
  if (!opened.has(panel)) panels[panel]?.open(current);
  opened.add(panel);
}

/** @param {Puzzle} puzzle */
function present(puzzle) {
  current = puzzle;
  byId("name").textContent = puzzle.name ?? "Water-jug puzzle";
  byId("goal").textContent = puzzle.goal;
  byId("rules").textContent = puzzle.rules;
  document.title = `${puzzle.name ?? puzzle.goal} · jugs`;
  for (const panel of opened) panels[panel]?.close?.();
  opened.clear();
  show("play");
}

/** @param {Puzzle} puzzle */
function adopt(puzzle) {
  history.pushState(null, "", linkTo(puzzle.fields));
  present(puzzle);
  // The button that had the focus may be gone, and a screen reader should hear the new goal.
  byId("goal").focus();
}

/** @param {Puzzle["fields"]} fields a bad link's go to the form, to be mended there */
function follow(fields) {
  const reply = askNow("read", { puzzle: fields });
  if ("Ok" in reply) return present(reply.Ok);
  const { field, message } = reply.Err;
  choosePuzzle(fields, adopt, { field, message: `The link needs mending. ${message}` });
}

const opening = classics[0]?.fields ?? {};
follow(opening);
const linked = readLink();
if (linked) follow(linked);

addEventListener("hashchange", () => follow(readLink() ?? opening));
onTab(show);
for (const id of ["choose", "another"]) onPress(id, () => choosePuzzle(current.fields, adopt));
onPress("share", () => share(current.fields));
