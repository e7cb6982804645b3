import assert from "node:assert/strict";
import { test } from "node:test";
import { clickEach, inBrowser, press, shows, winAtHexpawn } from "./browser.js";

const UNTRAINED = ["16777215", "16756735", "524413"];
const registers = (page) => page.locator(".register .value").allTextContents();

test("a lesson outlasts a reload, and a reset ends it", () =>
  inBrowser(async (open) => {
    const page = await open("#/hexpawn?seed=0.5");
    assert.deepEqual(await registers(page), UNTRAINED);
    await winAtHexpawn(page);
    await page.reload();
    await shows(page, "#story", "You win! It throws away c3-c2 from box 1.");
    // That is move 3 of box 1, and so the lowest bit of R3.
    assert.deepEqual(await registers(page), ["16777215", "16756735", "524412"]);
    await shows(page, "#box-1.lit .bead.erased", "3");
    assert.equal(await page.locator(".arrow.erased").count(), 1);

    page.once("dialog", (question) => question.dismiss());
    await press(page, "Reset it");
    await shows(page, "#score", "It has played 1 and lost 1.");
    page.once("dialog", (question) => question.accept());
    await press(page, "Reset it");
    await shows(page, "#score", "It has played 0 and lost 0.");
    assert.deepEqual(await registers(page), UNTRAINED);
  }));

test("a game goes on after a reload in the machine's turn, and a move can be taken back", () =>
  inBrowser(async (open) => {
    const page = await open("#/hexpawn?seed=0.5");
    for (const square of ["#c1", "#c2"]) await page.press(square, "Enter");
    await page.reload();
    await shows(page, "#story", "It plays a3-a2 from box 1, seen in a mirror. Your move.");
    await press(page, "Take back");
    assert.equal(await page.getAttribute("#c1", "aria-label"), "c1, your pawn");
  }));

test("training can be stopped, and ends as `hexpawn_train --seed 0.9` does", () =>
  inBrowser(async (open) => {
    const page = await open("#/hexpawn?seed=0.9");
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await press(page, "Let it train");
    await page.clock.runFor(200);
    await press(page, "Stop training");
    const stoppedAt = await page.textContent("#score");
    assert.match(stoppedAt, /played [1-9]/);
    await page.clock.runFor(2000);
    assert.equal(await page.textContent("#score"), stoppedAt);

    await page.clock.resume();
    await press(page, "Let it train");
    await shows(page, "#score", "It has played 189 and lost 11. Now it is unbeatable.");
    assert.equal((await page.getAttribute(".curve .line", "d")).match(/v/g).length, 11);
  }));

test("a second tab follows the first, and so saves over no lesson", () =>
  inBrowser(async (open) => {
    const [first, second] = [await open("#/hexpawn?seed=0.5"), await open("#/hexpawn?seed=0.5")];
    await winAtHexpawn(first);
    await shows(second, "#r3", "524412");
    await press(second, "New game");
    await clickEach(second, ["#b1", "#b2"]);
    await shows(second, "#story", /Your move/);
    await open("#/hexpawn?seed=0.3", second);
    await first.waitForURL(/seed=0\.3$/);
    await first.reload();
    await shows(first, "#r3", "524412");
  }));
