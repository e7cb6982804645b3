// Saves each screen in use, wide and narrow: node screenshots.js FOLDER

import { PHONE, WIDE, clickEach, inBrowser, press, shows, submit } from "./browser.js";

const scenes = {
  "tiger?seed=0.9": async (page) => {
    await page.getByLabel("Hints").check();
    await clickEach(page, [7, 8, 9, 16, 17, 18].map((place) => `#place-${place}`));
    await shows(page, ".moves", /advised/);
  },
  "tiger?seed=0.9&replay=1": (page) => shows(page, "#story", /You win/),
  "hexpawn?seed=0.9": async (page) => {
    await press(page, "Let it train");
    await shows(page, "#score", /unbeatable/);
    await clickEach(page, ["#a1", "#a2"]);
    await shows(page, "#story", /It plays/);
    await page.click("#c1");
  },
  "calculator?listing=hi-lo": async (page) => {
    await submit(page, "#keys", "1977 E; 50 A");
    await shows(page, "#R02", "1");
  },
  "calculator?keys=Lbl A%0ARCL 01 sqare%0AR/S": (page) => shows(page, "#listing-problem", /Line 2/),
  "random?generator=tiger": (page) => shows(page, "#orbit", /tail/),
  "universe?seed=1977&at=0802": () => {},
  "universe?seed=1977&open=0802": () => {},
};

for (const [width, device] of Object.entries({ wide: WIDE, narrow: PHONE })) {
  for (const [index, [address, act]] of Object.entries(scenes).entries()) {
    await inBrowser(async (open) => {
      const page = await open(`#/${address}`);
      await act(page);
      const path = `${process.argv[2]}/${index}-${address.split("?")[0]}-${width}.png`;
      await page.screenshot({ path, fullPage: true, animations: "disabled" });
    }, device);
  }
}
