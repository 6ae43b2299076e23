// jugs-core and jugs-formats on WebAssembly, where a usize has 32 bits, and there is no thread
// and no system clock.

/** @import { Page } from "@playwright/test" */
/** @import { Fields } from "#types" */
import { expect } from "@playwright/test";
import { command, HARD, open, test } from "./fixtures.js";

/**
 * @param {Page} page
 * @param {object} request
 */
async function ask(page, request) {
  const reply = await page.evaluate((text) => wasm_bindgen.ask(text), JSON.stringify(request));
  return JSON.parse(reply).Ok;
}

/** @param {string} link */
const fields = (link) => Object.fromEntries(new URLSearchParams(link));

/** @param {Fields} puzzle */
function flags({ jugs, kind = "goal", goal, plumbing, ...rest }) {
  const others = Object.entries(rest).map(([name, value]) => `--${name} ${value}`);
  return [jugs, `--${kind} ${goal}`, ...(plumbing ? [`--${plumbing}`] : []), ...others].join(" ");
}

test("every engine answers as it does in the command", async ({ page }) => {
  await open(page);
  for (const link of [
    "jugs=999999999999999989,1e18&goal=5e17",
    "jugs=999999999999999989,1e18&goal=5e17&cost=volume",
    "jugs=211,307,401,503,601&goal=150",
    "jugs=1e18,999999999999999989,577215664901532860,314159265358979323,271828182845904523&goal=1",
    "jugs=1e18,999999999999999989,577215664901532860,314159265358979323&goal=1&start=5,0,7e16,1",
    "jugs=43,47,59,67&kind=state&goal=0,23,30,41",
    "jugs=13,17,19,23&kind=state&goal=0,3,10,11&cost=volume",
    "jugs=3000017,2000003,1500007&plumbing=closed&goal=499996",
    "jugs=9000000007,5000000011,4000000009,3000000001&goal=1000000002,2000000010",
    "jugs=9,4,4,4,4,4,4,5&plumbing=closed&goal=1,1,3",
    "jugs=1009,2003,3001&kind=total&goal=4000",
    "jugs=14,50&kind=total&goal=32&nearest=either&max-moves=2",
  ]) {
    const { sentence } = await ask(page, { solve: { puzzle: fields(link) } });
    expect(command(`solve ${flags(fields(link))} --length-only`)).toContain(`\n${sentence}\n`);
  }
});

test("a time limit stops the work", async ({ page }) => {
  await open(page);
  const { sentence } = await ask(page, { solve: { puzzle: fields(HARD), seconds: 0.05 } });
  expect(sentence).toContain("Gave up: the time limit came first");
});

test("a seed gives the puzzle that it gives in the command", async ({ page }) => {
  await open(page);
  for (const [difficulty, pool] of Object.entries({
    medium: "--jugs 2 --max-capacity 13 --length 6..8",
    hard: "--jugs 3 --max-capacity 24 --length 8..12 --closed",
  })) {
    const { capacities, goal } = JSON.parse(
      command(`generate ${pool} --seed 4000000000 --count 1`),
    );
    expect(await ask(page, { fresh: { difficulty, seed: 4e9 } })).toMatchObject({
      jugs: capacities.join(","),
      goal: String(goal.amounts[0]),
    });
  }
});
