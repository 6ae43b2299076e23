// The dialog for choosing a puzzle: a classic, a fresh one or one's own.

/** @import { Fault, Fields, Puzzle } from "#types" */
import { byId, fieldsOf, find, make, showFault } from "#dom";
import { askNow } from "#engine";
import { Job } from "#job";

const dialog = find("#chooser", HTMLDialogElement);
const form = find("#puzzle-form", HTMLFormElement);
const moreRules = find("#more-rules", HTMLDetailsElement);
const job = new Job("fresh-job");

/** @type {(puzzle: Puzzle) => void} */
let onChosen;
/** Whether the form holds something that has not been used yet, and so must not be replaced. */
let hasDraft = false;

export const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/**
 * @param {Fields} fields what the form for one's own puzzle starts from
 * @param {(puzzle: Puzzle) => void} then
 * @param {Fault} [fault] what is wrong with the fields, if they come from a bad link
 */
export function choosePuzzle(fields, then, fault) {
  onChosen = then;
  if (fault || !hasDraft) fill(fields);
  dialog.showModal();
  if (fault) refuse(fault);
}

/** @param {Fields} fields */
function fill(fields) {
  showFault(form);
  moreRules.open = false;
  for (const field of form.querySelectorAll("[name]")) {
    const value = fields[field.getAttribute("name") ?? ""] ?? "";
    Object.assign(field, { value });
    if (value && moreRules.contains(field)) moreRules.open = true;
  }
}

/** @param {Fault} fault */
function refuse(fault) {
  hasDraft = true;
  const field = showFault(form, fault) ?? find("input", HTMLElement, form);
  if (moreRules.contains(field)) moreRules.open = true;
  field.focus();
  find(".fault", HTMLElement, form).scrollIntoView({ block: "center" });
}

/** @param {Fields} fields */
function use(fields) {
  const reply = askNow("read", { puzzle: fields });
  if ("Err" in reply) return refuse(reply.Err);
  dialog.close();
  onChosen(reply.Ok);
}

const listed = askNow("classics", {});
export const classics = "Ok" in listed ? listed.Ok : [];
for (const { name, about, fields } of classics) {
  const label = [make("b", {}, name), " ", make("span", {}, about)];
  byId("classics").append(make("button", { onclick: () => use(fields) }, ...label));
}
for (const control of byId("fresh").querySelectorAll("button")) {
  control.onclick = () => job.run("fresh", { difficulty: control.value, seed: randomSeed() }, use);
}
form.oninput = () => {
  hasDraft = true;
};
form.onsubmit = (event) => {
  event.preventDefault();
  hasDraft = false;
  use(fieldsOf(form));
};
dialog.onclose = () => job.stop();
