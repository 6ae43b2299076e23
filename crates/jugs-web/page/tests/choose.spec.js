import { expect } from "@playwright/test";
import { levels, open, press, tab, test } from "./fixtures.js";

test("each classic has its published length", async ({ page }) => {
  const lengths = {
    "Die Hard": 6,
    "Pouring water": 4,
    "Splitting the oil": 9,
    "Halving the wine": 7,
    "The wassail bowl": 11,
  };
  await open(page);
  for (const [name, length] of Object.entries(lengths)) {
    await press(page, "Choose a puzzle");
    await page.getByRole("button", { name }).click();
    await expect(page.locator("#name")).toHaveText(name);
    await tab(page, "Solution");
    await expect(page.locator("#outcome")).toContainText(`Solved in ${length} moves`);
  }
});

test("a fresh puzzle is as hard as was asked", async ({ page }) => {
  await open(page);
  for (const [name, length] of Object.entries({ Easy: "4", Medium: "6|8", Hard: "[89]|1[0-2]" })) {
    await press(page, "Choose a puzzle");
    await page.locator("#fresh").getByRole("button", { name }).click();
    await tab(page, "Solution");
    await expect(page.locator("#outcome")).toContainText(new RegExp(`in (${length}) moves`));
  }
});

test("a bad field gets a message beside it, and a good puzzle a link", async ({ page }) => {
  await open(page);
  await press(page, "Choose a puzzle");
  await page.getByLabel("The jugs hold").fill("4 9");
  await page.getByLabel("Amount or levels").fill("6");
  const start = page.getByLabel("They start with");
  await start.fill("5, 0");
  await press(page, "Use this puzzle");
  await expect(start).toHaveAccessibleDescription(/5 does not fit in jug A/);
  await expect(start).toBeFocused();

  await press(page, "Close");
  await press(page, "Choose a puzzle");
  await expect(page.getByLabel("The jugs hold")).toHaveValue("4 9");
  await start.fill("1, 0");
  await press(page, "Use this puzzle");
  await press(page, "Share");
  const link = await page.getByLabel("This link holds").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Get 6 in any jug");
  await expect(levels(page)).toHaveText(["1", "0"]);
});

test("the browser's Back button returns to the puzzle before", async ({ page }) => {
  await open(page);
  await press(page, "Choose a puzzle");
  await page.getByRole("button", { name: "Splitting the oil" }).click();
  await expect(levels(page)).toHaveText(["10", "0", "0"]);
  await page.goBack();
  await expect(page.locator("#name")).toHaveText("Die Hard");
});

test("text from a bad link stays text, and can be mended", async ({ page }) => {
  const markup = "<img/src=x>";
  await open(page, `jugs=3,7&goal=${encodeURIComponent(markup)}`);
  const goal = page.getByLabel("Amount or levels");
  await expect(goal).toHaveValue(markup);
  await expect(page.getByRole("alert")).toContainText(markup);
  await expect(page.locator("img")).toHaveCount(0);
  await goal.fill("5");
  await goal.press("Enter");
  await expect(page.locator("#rules")).toContainText("A (3) and B (7)");
});

test("a link is refused, not misread", async ({ page }) => {
  const faults = {
    "jugs=3,5&goal=4&strat=0,5": "strat",
    "jugs=3,5&goal=4&plumbing=shut": "shut",
    "jugs=3,5&goal=4&goal=2": "more than once",
    "jugs=3,5": "goal",
    "jugs=3,5&goal=4&ban=fill+C": "no jug C",
    "jugs=1,2,3,4,5,6,7,8,9,10,11,12,13&goal=4": "at most 12 jugs",
  };
  for (const [link, fault] of Object.entries(faults)) {
    await open(page, link);
    await expect(page.getByRole("alert")).toContainText(fault);
  }
});
