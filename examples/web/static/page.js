import load, { show } from "./playground.js";

await load();
show();
