// The built site in headless Chromium. Every wait is for a condition.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { serve } from "../scripts/site.js";

const PATIENCE_MS = 90_000;

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);
assert(executablePath, "put chromium on PATH, or name it in CHROMIUM");

const { server, url } = await serve(0);
const browser = await chromium.launch({
  executablePath,
  args: ["--disable-gpu", "--disable-quic"],
  timeout: PATIENCE_MS,
});
after(async () => {
  await browser.close();
  server.close();
});

/** A test on a first visit. It also fails on any uncaught error or outside request. */
export function pageTest(name, body, device = { viewport: { width: 1200, height: 800 } }) {
  test(name, async () => {
    const context = await browser.newContext(device);
    const faults = [];
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().replace("blob:", "").startsWith(url)) faults.push(request.url());
    });
    try {
      const page = await context.newPage();
      await page.goto(url);
      await page.locator("#page").waitFor();
      await body(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

/** Reads again and again until it matches, and fails with what it last read. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const actual = await read();
    try {
      if (expected instanceof RegExp) assert.match(actual, expected);
      else assert.deepEqual(actual, expected);
      return;
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

export function shows(page, selector, expected) {
  return eventually(() => page.locator(selector).innerText(), expected);
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const turnTo = (page, name) => page.getByRole("tab", { name }).click();

export async function solveText(page, text) {
  await turnTo(page, "Solve");
  await page.locator("#clues").fill(text);
  await press(page, "Solve these clues");
}

export async function download(page, format) {
  await press(page, "Save");
  await page.locator("#save-format").selectOption(format);
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  const bytes = Buffer.concat(await (await file.createReadStream()).toArray());
  await press(page, "Close");
  return { name: file.suggestedFilename(), bytes };
}
