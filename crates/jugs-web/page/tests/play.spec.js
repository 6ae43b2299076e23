import { expect } from "@playwright/test";
import { levels, open, play, press, test } from "./fixtures.js";

const BEST = "B Tap, B A, A Drain, B A, Tap B, B A";

test("it opens on Die Hard, and the best play is called so", async ({ page }) => {
  await open(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Get 4 in any jug");
  await play(page, BEST);
  await expect(levels(page)).toHaveText(["3", "4"]);
  await expect(page.locator("#play-advice")).toHaveText("Solved in 6 moves, the fewest possible.");
});

test("a longer play is compared with the best", async ({ page }) => {
  await open(page);
  await play(page, `A Tap, Drain A, ${BEST}`);
  await expect(page.locator("#play-advice")).toHaveText(
    "Solved in 8 moves. It can be done in 6 moves.",
  );
});

test("undo, restart, and a move that shifts nothing", async ({ page }) => {
  await open(page);
  await play(page, "A B");
  await expect(page.locator("#play-said")).toHaveText("A is empty, so nothing moves.");
  await play(page, "B Tap, B A");
  await expect(page.locator("#play-count")).toHaveText("2 moves");
  await press(page, "Undo");
  await expect(levels(page)).toHaveText(["0", "5"]);
  await press(page, "Restart");
  await expect(levels(page)).toHaveText(["0", "0"]);
  await expect(page.locator("#play-count")).toHaveText("0 moves");
});

test("a hint gives the next move, and only when asked", async ({ page }) => {
  await open(page);
  await play(page, "B Tap");
  await expect(page.locator("#play-advice")).toBeEmpty();
  await press(page, "Hint");
  await expect(page.locator("#play-advice")).toContainText("pour B into A");
  await expect(page.locator(".hinted")).toHaveCount(2);
});

test("it says when no plan is left, and why a move is not allowed", async ({ page }) => {
  await open(page, "jugs=3,5&goal=4&max-moves=6&ban=empty+B");
  await play(page, "B Tap, B Drain");
  await expect(page.locator("#play-said")).toContainText("banned");
  await play(page, "A Tap");
  await expect(page.locator("#play-advice")).toContainText("No plan is left");
  await press(page, "Undo");
  await expect(page.locator("#play-advice")).toBeEmpty();
});

test("the nearest value ends a game whose goal is out of reach", async ({ page }) => {
  await open(page, "jugs=4,6&goal=3&nearest=below");
  await play(page, "B Tap, B A");
  await expect(page.locator("#play-advice")).toHaveText(
    "Reached 2 in 2 moves, the fewest possible.",
  );
});

test("amounts keep every digit", async ({ page }) => {
  await open(page, "jugs=1e18,333333333333333331&goal=666666666666666669");
  await play(page, "A Tap, A B");
  await expect(levels(page)).toHaveText(["666666666666666669", "333333333333333331"]);
});

test("the keyboard alone can play and change tabs", async ({ page }) => {
  await open(page);
  const keys = async (/** @type {string} */ list) => {
    for (const key of list.split(" ")) await page.keyboard.press(key);
  };
  await keys("Tab Tab Tab Tab Enter Tab Tab Space Enter Shift+Tab Enter");
  await expect(levels(page)).toHaveText(["3", "2"]);
  await keys("Shift+Tab Shift+Tab ArrowRight");
  await expect(page.locator("#outcome")).toContainText("Solved in 6 moves");
  await keys("Tab Tab Tab Enter ArrowRight ArrowRight ArrowLeft");
  await expect(levels(page, "solution")).toHaveText(["3", "2"]);
});

for (const reducedMotion of /** @type {const} */ (["no-preference", "reduce"])) {
  test(`water moves, or not, with reduced motion at ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await open(page);
    const isMoving = await page.evaluate(() => {
      const places = document.querySelectorAll("#play-stage button");
      for (const place of [...places].slice(0, 2)) place.dispatchEvent(new Event("click"));
      return document.getAnimations().length > 0;
    });
    await expect(levels(page)).toHaveText(["3", "0"]);
    expect(isMoving).toBe(reducedMotion === "no-preference");
  });
}
