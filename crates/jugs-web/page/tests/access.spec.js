// Every view, on a phone and a laptop, in light and dark: axe-core finds nothing, and nothing is
// wider than the screen.

/** @import { Page } from "@playwright/test" */
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { command, open, play, press, tab, test } from "./fixtures.js";

/** @param {Page} page */
async function audit(page) {
  // The preview's frame runs no scripts, so the worksheet has a test of its own.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ iframes: false });
  const { violations } = await axe.analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]))).toEqual([]);
  const overflowing = await page
    .locator(".card, .place, button, h1, dialog")
    .evaluateAll((all) =>
      all.filter((part) => part.getBoundingClientRect().right > innerWidth).map((x) => x.outerHTML),
    );
  expect(overflowing).toEqual([]);
}

for (const [width, height, colorScheme] of /** @type {const} */ ([
  [320, 640, "dark"],
  [1366, 768, "light"],
])) {
  test(`every view is accessible ${width} pixels wide, in ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await open(page, "jugs=3,5&goal=2");
    await play(page, "B");
    await audit(page);
    await play(page, "Tap, B A");
    await expect(page.locator("#play-advice")).toContainText("Solved");
    await audit(page);

    await tab(page, "Solution");
    await expect(page.getByLabel("Direct ways")).toBeVisible();
    await audit(page);
    await tab(page, "Check a plan");
    await page.getByLabel("Write or paste a plan").fill("fill A");
    await press(page, "Check");
    await expect(page.locator("#checked")).toBeVisible();
    await audit(page);
    await tab(page, "Worksheet");
    await expect(page.locator("#print")).toBeEnabled();
    await audit(page);

    await press(page, "Share");
    await audit(page);
    await press(page, "Close");
    await open(page, `jugs=${"1e18,".repeat(11)}7&goal=1`);
    await expect(page.locator("#play-stage .jug")).toHaveCount(12);
    await audit(page);
    await open(page, "jugs=3,5&goal=4&ban=nothing");
    await expect(page.getByRole("alert")).toBeVisible();
    await audit(page);
  });
}

test("the worksheet is accessible", async ({ page }) => {
  await page.setContent(command("generate --closed --count 2 --format html"));
  await audit(page);
});
