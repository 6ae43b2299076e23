import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { command, open, press, tab, test } from "./fixtures.js";

test("a teacher's title, unit and own puzzle reach the sheet", async ({ page }) => {
  await open(page);
  await tab(page, "Worksheet");
  const sheet = page.frameLocator("#sheet");
  await expect(sheet.locator(".question")).toHaveCount(6);

  const count = page.getByLabel("Fresh puzzles");
  await count.fill("many");
  await expect(count).toHaveAccessibleDescription(/not a number/);
  await count.fill("0");
  await page.getByLabel("Title").fill("<i>7B</i>");
  await page.getByLabel("Unit").fill("cups");
  await press(page, "Add your own…");
  await press(page, "Use this puzzle");
  await expect(sheet.getByRole("heading", { level: 1 })).toHaveText("<i>7B</i>");
  await expect(sheet.locator(".question h2")).toHaveText(["1. Get 4 cups in any jug."]);

  const download = page.waitForEvent("download");
  await press(page, "Save");
  const batch = '{"capacities":[3,5],"goal":{"amounts":[4]}}';
  expect(await readFile(await (await download).path(), "utf8")).toBe(
    command("generate --format html --title <i>7B</i> --unit cups --batch -", batch),
  );
});

for (const way of ["button", "shortcut"]) {
  test(`the ${way} for printing prints the sheet, not the page around it`, async ({ page }) => {
    await open(page);
    await tab(page, "Worksheet");
    await expect(page.locator("#print")).toBeEnabled();
    await page.locator("#sheet").evaluate((/** @type {HTMLIFrameElement} */ frame) => {
      frame.contentWindow?.addEventListener("beforeprint", () => frame.classList.add("printed"));
    });
    await (way === "button" ? press(page, "Print") : page.keyboard.press("Control+p"));
    await expect(page.locator("#sheet")).toHaveClass("printed");
  });
}

for (const format of ["A4", "Letter"]) {
  test(`three questions fit a page of ${format}, and the key starts a new one`, async ({
    page,
  }) => {
    const pages = async (/** @type {number} */ count) => {
      await page.setContent(command(`generate --length 4..8 --count ${count} --format html`));
      return String(await page.pdf({ format })).match(/\/Type \/Page\b/g)?.length;
    };
    expect([await pages(1), await pages(3), await pages(6)]).toEqual([2, 2, 3]);
  });
}
