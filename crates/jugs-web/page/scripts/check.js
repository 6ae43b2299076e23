// Checking a written plan.

/** @import { Puzzle } from "#types" */
import { byId, fieldsOf, find, say } from "#dom";
import { Job } from "#job";
import { planTable } from "#table";

const job = new Job("check-job");
const form = find("#check-form", HTMLFormElement);

/** Takes the verdict away, but keeps what was written. */
export function close() {
  job.stop();
  say("verdict");
  byId("checked").hidden = true;
}

/** @param {Puzzle} puzzle */
export function open(puzzle) {
  form.onsubmit = (event) => {
    event.preventDefault();
    close();
    const { plan = "", numbering = null } = fieldsOf(form);
    job.run("check", { puzzle: puzzle.fields, plan, numbering }, (verdict) => {
      say("verdict", verdict);
      byId("checked").replaceChildren(planTable(puzzle, verdict.frames).table);
      byId("checked").hidden = verdict.frames.length < 2;
      byId("verdict").scrollIntoView({ block: "nearest" });
    });
  };
}
