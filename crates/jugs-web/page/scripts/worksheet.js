// Making a worksheet, and printing it.

/** @import { Puzzle } from "#types" */
import { choosePuzzle, randomSeed } from "#chooser";
import { button, byId, enable, fieldsOf, find, make, onPress, save, showFault } from "#dom";
import { Job } from "#job";

const job = new Job("sheet-job");
const form = find("#sheet-form", HTMLFormElement);
const preview = find("#sheet", HTMLIFrameElement);

/** @type {Set<Puzzle>} */
const own = new Set();
let seed = randomSeed();
/** @type {Puzzle} */
let current;

/** @param {Puzzle} puzzle the one on the page, which is offered when adding one's own */
export function open(puzzle) {
  current = puzzle;
  if (!preview.srcdoc) update();
}

/** @param {boolean} isReady whether the preview shows what the form asks for */
function allowPrinting(isReady) {
  enable("print", isReady);
  enable("save-sheet", isReady);
}

function update() {
  allowPrinting(false);
  showFault(form);
  job.run(
    "worksheet",
    { form: fieldsOf(form), own: [...own].map(({ fields }) => fields), seed },
    (html) => {
      preview.onload = () => allowPrinting(true);
      preview.srcdoc = html;
    },
    (fault) => showFault(form, fault),
  );
}

/** @param {Puzzle} puzzle */
function add(puzzle) {
  const item = make("li", {}, `${puzzle.rules} ${puzzle.goal}`);
  const remove = () => {
    own.delete(puzzle);
    item.remove();
    byId("add-own").focus();
    update();
  };
  item.append(button("Remove", remove));
  byId("own").append(item);
  own.add(puzzle);
  update();
}

form.oninput = update;
form.onsubmit = (event) => event.preventDefault();
onPress("add-own", () => choosePuzzle(current.fields, add));
onPress("reshuffle", () => {
  seed = randomSeed();
  update();
});
onPress("print", () => preview.contentWindow?.print());
onPress("save-sheet", () =>
  save("worksheet.html", new Blob([preview.srcdoc], { type: "text/html" })),
);
// The browser's own shortcut would print the page around the sheet.
addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || byId("worksheet").hidden) return;
  event.preventDefault();
  byId("print").click();
});
