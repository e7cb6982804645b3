import load, { work } from "./playground.js";

// A worker does one job. No answer tells the page that it failed.
onmessage = async ({ data: [name, job] }) => {
  postMessage(await load().then(() => work(name, job)).catch(console.error));
  close();
};
