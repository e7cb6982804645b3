import assert from "node:assert/strict";
import { test } from "node:test";
import { inBrowser, press, shows, submit } from "./browser.js";

const draws = (page) => page.locator(".draws li").allTextContents();

test("a generator shows its values, its tail and loop, and its pairs", () =>
  inBrowser(async (open) => {
    const page = await open("#/random");
    await shows(page, ".draws li:first-child", "0.1824629956");
    await shows(page, "#orbit", /tail of 51,744 .* loop of 12,690/);

    await page.selectOption("#generator", "Middle square, four digits");
    await page.waitForURL(/middle-square-4/);
    await submit(page, "#seed", "12345");
    await shows(page, "#seed-problem", /up to 4 digits/);
    await submit(page, "#seed", "0540");
    await shows(page, "#orbit", /tail of 0 .* loop of 4 /);
    assert.deepEqual((await draws(page)).slice(0, 4), ["2916", "5030", "3009", "0540"]);
    const dots = await page.locator(".dots.sparse").first().getAttribute("d");
    assert.equal(new Set(dots.match(/M[^h]+/g)).size, 4);
  }));

test("each generator starts, and draws numbers of its own", () =>
  inBrowser(async (open) => {
    const [page, seen] = [await open("#/random?generator=squares64"), new Set()];
    const titles = await page.locator("#generator option").allTextContents();
    for (const title of titles) {
      const before = page.url();
      await page.selectOption("#generator", title);
      await page.waitForURL((url) => url.href !== before);
      await page.waitForSelector(".dots[d^=M]", { state: "attached" });
      seen.add((await draws(page)).join());
    }
    assert.equal(seen.size, 11);
  }));

test("a long search can be stopped, which ends its worker", () =>
  inBrowser(async (open) => {
    const page = await open("#/random?generator=decimal&seed=0.9");
    await press(page, "Stop the search");
    await shows(page, "#orbit", "The search is stopped.");
    await page.waitForSelector(".dots[d^=M]", { state: "attached" });
    await Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
    await press(page, "Search again");
    await shows(page, "#orbit", /Searching/);
  }));
