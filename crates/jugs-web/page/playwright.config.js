import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();

export default defineConfig({
  testDir: "tests",
  outputDir: "../../../target/web/test-results",
  forbidOnly: true,
  reporter: "list",
  // These only end a test that hangs, on however busy a machine.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: {
    launchOptions: { executablePath: chromium, args: ["--disable-quic"] },
    offline: true,
  },
});
