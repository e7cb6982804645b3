import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, clickEach, inBrowser, press, shows, submit } from "./browser.js";

const MOVES = "7 8 9 16 17 18 19 20 21 13 21 13 14 15 12 1 2 5 4 0".split(" ");
const DISPLAYS = "1 1 2 2 2 2 3 3 4 4 3 4 3 3 3 3 3 2 2 2 2";
const walk = (page, moves) => clickEach(page, moves.map((place) => `#place-${place}`));

test("the magazine's moves give its 21 displays, across a reload", () =>
  inBrowser(async (open) => {
    const page = await open("#/tiger?seed=0.9");
    const seen = [await page.textContent("#display")];
    for (const [turn, place] of MOVES.entries()) {
      await walk(page, [place]);
      if (turn === 9) await page.reload();
      seen.push(await page.textContent("#display"));
    }
    assert.equal(seen.join(" "), DISPLAYS);
    await shows(page, "#story", /You win/);
    assert.equal(await page.locator(".trail li").count(), 21);
  }));

test("the replay gives them too, and leaves the visitor's game alone", () =>
  inBrowser(async (open) => {
    const page = await open("#/tiger?seed=0.9");
    await page.tap("#place-7");
    await press(page, "Replay the magazine's game");
    await shows(page, "#displays", DISPLAYS);
    await press(page, "Leave the replay");
    await shows(page, "#story", /You are at 7/);
  }, PHONE));

test("hints give the tracker's chances and the solver's move, also after a reload", () =>
  inBrowser(async (open) => {
    const page = await open("#/tiger?seed=0.9");
    await page.getByLabel("Hints").check();
    // A roar from the swamp leaves its five places equally likely.
    assert.deepEqual(await page.locator(".chance").allTextContents(), Array(5).fill("20%"));
    await shows(page, ".moves", /Go to 7risk 10% · advised/);
    await walk(page, ["7", "8"]);
    const chances = await page.locator(".chance").allTextContents();
    await page.reload();
    await shows(page, ".moves", /advised/);
    assert.deepEqual(await page.locator(".chance").allTextContents(), chances);
  }));

test("the keyboard alone walks into the tiger, and a place without a path does nothing", () =>
  inBrowser(async (open) => {
    const page = await open("#/tiger?seed=0.2");
    await walk(page, ["21", "3"]);
    await shows(page, "#displays", "3");
    while (!(await page.locator(".moves :focus").count())) await page.keyboard.press("Tab");
    for (let turn = 0; turn < 10; turn++) await page.keyboard.press("Enter");
    await shows(page, "#displays", "3 3 2 2 2 2 3 3 E");
    await shows(page, ".led", "9.999999999e99flashing");
    assert.equal(await page.locator(".moves :focus").count(), 1);
  }));

test("another seed loses no game, and Back returns to it", () =>
  inBrowser(async (open) => {
    const page = await open("#/tiger?seed=0.9");
    await walk(page, ["7", "8"]);
    await submit(page, "#seed", "1.5");
    await shows(page, "#seed-problem", /between 0 and 1/);
    await submit(page, "#seed", " 0,25 ");
    await page.waitForURL(/seed=0\.25$/);
    await shows(page, "#story", /You are at 0/);
    await walk(page, ["7"]);
    await page.goBack();
    await shows(page, "#displays", "1 1 2");
  }));
