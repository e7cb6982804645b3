// Serves dist/ under a path of its own, and opens it in the Chromium on PATH, or in $CHROMIUM.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";

const FOLDER = "/some/folder";
export const WIDE = { viewport: { width: 1200, height: 860 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Runs `visit` in a fresh profile. It fails on anything in the console, or fetched from elsewhere. */
export async function inBrowser(visit, device = WIDE) {
  const files = sirv(fileURLToPath(new URL("../dist", import.meta.url)));
  const server = createServer((request, response) => {
    request.url = request.url.startsWith(FOLDER) ? request.url.slice(FOLDER.length) : "/missing";
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const home = `http://127.0.0.1:${server.address().port}${FOLDER}/`;
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  const browser = await chromium.launch({ executablePath });
  try {
    const [profile, faults] = [await browser.newContext(device), []];
    profile.on("console", (message) => faults.push(message.text()));
    profile.on("weberror", (fault) => faults.push(fault.error().message));
    profile.on("request", (request) => request.url().startsWith(home) || faults.push(request.url()));
    const open = async (address, page) => {
      page ??= await profile.newPage();
      await page.goto(home + address);
      await page.waitForSelector("h1");
      return page;
    };
    try {
      await visit(open, profile);
    } finally {
      assert.deepEqual(faults, []);
    }
  } finally {
    await browser.close();
    server.close();
  }
}

/** Waits until an element's text equals a string, or matches a pattern. */
export async function shows(page, selector, wanted) {
  const fits = (text) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted);
  const deadline = Date.now() + 60_000;
  let text;
  while (!fits((text = await page.locator(selector).textContent()))) {
    assert.ok(Date.now() < deadline, `${selector} shows "${text}", and not ${wanted}`);
    await page.waitForTimeout(20);
  }
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export async function submit(page, field, text) {
  await page.fill(field, text);
  await page.press(field, "Enter");
}

export async function clickEach(page, selectors) {
  for (const selector of selectors) await page.click(selector);
}

/** Beats a new machine of seed 0.5 in two moves. */
export async function winAtHexpawn(page) {
  await clickEach(page, ["#a1", "#a2"]);
  await shows(page, "#story", /It plays/);
  await clickEach(page, ["#a2", "#b3"]);
  await shows(page, "#story", /You win/);
}
