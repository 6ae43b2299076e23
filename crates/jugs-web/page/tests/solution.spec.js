import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { command, HARD, levels, open, play, press, tab, test } from "./fixtures.js";

test("the solution goes forwards and back, and by the other direct way", async ({ page }) => {
  await open(page);
  await tab(page, "Solution");
  for (const name of ["Next", "Next", "Next", "Back"]) await press(page, name);
  await expect(levels(page, "solution")).toHaveText(["3", "2"]);
  await expect(page.locator("#step-count")).toHaveText("Step 2 of 6");

  await expect(page.locator("#ways option")).toHaveCount(2);
  await page.getByLabel("Direct ways").selectOption({ index: 1 });
  await press(page, "Next");
  await expect(levels(page, "solution")).toHaveText(["3", "0"]);
  await expect(page.locator("#step-count")).toHaveText("Step 1 of 8");
});

test("saved pictures are the command's own", async ({ page }) => {
  const saved = async (/** @type {string} */ picture, /** @type {string} */ name) => {
    const download = page.waitForEvent("download");
    await page.getByRole("figure", { name: picture }).getByRole("button", { name }).click();
    return readFile(await (await download).path());
  };
  await open(page);
  await tab(page, "Solution");
  const puzzle = "3 5 --goal 4 --format svg";
  expect(String(await saved("Storyboard", "SVG"))).toBe(command(`solve ${puzzle}`));
  expect(String(await saved("Billiard", "SVG"))).toBe(command(`explore ${puzzle}`));
  expect(String((await saved("Billiard", "PNG")).subarray(1, 4))).toBe("PNG");
});

test("an impossible puzzle gets its reason", async ({ page }) => {
  await open(page, "jugs=4,6&goal=3");
  await tab(page, "Solution");
  await expect(page.locator("#outcome")).toContainText(/Impossible.*multiple/);
  await expect(page.getByRole("figure", { name: "Billiard" })).toBeVisible();
});

test("a plan of a billion moves shows its beginning and its end", async ({ page }) => {
  await open(page, "jugs=1e18,999999937,31415926535&goal=1");
  await tab(page, "Solution");
  await expect(page.locator("#outcome")).toContainText("Solved in 1868659866 moves");
  await expect(page.locator("#steps tbody tr")).toHaveCount(202);
  await page.locator("#steps tbody tr").last().click();
  await expect(page.locator("#solution-stage .is-goal .amount")).toHaveText("1");
});

test("a hard puzzle leaves the page alive, and can be cancelled", async ({ page }) => {
  await open(page, HARD);
  const started = page.waitForEvent("worker");
  await tab(page, "Solution");
  const ended = (await started).waitForEvent("close");
  await press(page, "Cancel");
  await ended;
  await expect(page.locator("#solution-job")).toContainText("Cancelled.");

  await press(page, "Try again");
  await tab(page, "Play");
  await play(page, "A Tap");
  await expect(levels(page).first()).toHaveText("1000003");
});

test("a pasted plan gets its verdict, and stays in its box", async ({ page }) => {
  await open(page, "jugs=3,5&goal=2");
  await tab(page, "Check a plan");
  const verdicts = {
    "1. Fill the 5 litre jug\n2. Pour it into the 3 litre jug": /^Optimal/,
    "fill A\nempty A\nfill B\npour B A": /^Valid/,
    "fill A": /^Missed/,
    "fill B\n<b>juggle</b>": /^Unreadable/,
  };
  const box = page.getByLabel("Write or paste a plan");
  for (const [plan, verdict] of Object.entries(verdicts)) {
    await box.fill(plan);
    await press(page, "Check");
    await expect(page.locator("#verdict")).toHaveText(verdict);
    await expect(box).toHaveValue(plan);
  }
  await expect(page.locator("#verdict b")).toHaveCount(0);
});
