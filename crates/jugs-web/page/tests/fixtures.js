// What the tests share. They open the built file from disk, offline, as a teacher would.

/** @import { Page } from "@playwright/test" */
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";

const address = pathToFileURL(process.env.JUGS_PAGE ?? "../../../target/web/jugs.html").href;

/** No method finishes this soon: five large jugs, of which three must end part-filled. */
export const HARD = "jugs=1000003,2000029,3000073,4000037,5000011&goal=500001,777777,12345";

/** Every test also fails if the page throws, logs an error or asks any server for anything. */
export const test = base.extend({
  page: async ({ page }, use) => {
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("request", (ask) => /^(file|data|blob):/.test(ask.url()) || faults.push(ask.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

/**
 * @param {Page} page
 * @param {string} [link] what follows the "#"
 */
export async function open(page, link) {
  await page.goto(link ? `${address}#${link}` : address);
  await expect(page.locator("#play-count")).not.toBeEmpty();
}

/**
 * @param {Page} page
 * @param {string} name
 */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/**
 * @param {Page} page
 * @param {string} name
 */
export const tab = (page, name) => page.getByRole("tab", { name }).click();

/**
 * @param {Page} page
 * @param {string} places such as "B Tap, B A": each is clicked in turn
 */
export async function play(page, places) {
  for (const place of places.split(/[, ]+/)) {
    const name = place.length === 1 ? `Jug ${place}:` : place;
    await page.locator("#play-stage").getByRole("button", { name }).click();
  }
}

/**
 * @param {Page} page
 * @param {string} [stage]
 */
export const levels = (page, stage = "play") => page.locator(`#${stage}-stage .amount`);

/**
 * Runs the `jugs` command, and returns what it prints.
 * @param {string} args
 * @param {string} [input]
 */
export function command(args, input) {
  const jugs = process.env.JUGS_COMMAND ?? "../../../target/debug/jugs";
  return execFileSync(jugs, args.split(" "), { input, encoding: "utf8" });
}
