// The browser's side of web.rs. Each line of input names one of `STEPS` and its arguments, and gets a line back.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { launch, Server } from "../../src/web/client/tests/programs.mjs";

const [browser, server] = [await launch(), new Server()];
let page;
let [opened, runsSoFar] = [0, 0];

/** A new file, with an empty cache. Gives the seconds from the navigation until a key is in the editor. */
async function open(ending) {
  await page?.context().close();
  page = await (await browser.newContext()).newPage();
  await page.addInitScript(() => {
    const painted = (done) => requestAnimationFrame(() => done(performance.now()));
    const after = (event) => new Promise((done) => addEventListener(event, () => painted(done), true));
    [window.focused, window.typed] = [after("focusin"), after("beforeinput")];
  });
  // A new window keeps the browser busy for a while, whatever it shows.
  await setTimeout(1000);
  await page.goto(server.address(`/problems/n-queens?file=opened_${++opened}.${ending}`), { waitUntil: "commit" });
  await page.evaluate(() => window.focused);
  await page.keyboard.press("~");
  const seconds = (await page.evaluate(() => window.typed)) / 1000;
  await page.getByRole("textbox", { name: "Your solution" }).getByText("~").waitFor();
  // The page prepares a first run, which would slow what is timed next.
  await page.waitForFunction(() => performance.getEntriesByName(`${origin}/calls/prepare`).length > 0);
  return seconds;
}

/** The seconds from the key until the whole result is drawn, with its pace. */
async function submit(text, cases) {
  await page.getByRole("textbox", { name: "Your solution" }).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  const results = page.getByRole("region", { name: "Results" });
  await results.evaluate((results) => {
    let [began, hasStarted] = [0, false];
    addEventListener("keydown", (event) => (began = event.timeStamp), true);
    window.judged = new Promise((done) => {
      const observer = new MutationObserver(() => {
        const isWorking = results.textContent.includes("Cancel");
        hasStarted ||= isWorking;
        if (!hasStarted || isWorking) return;
        observer.disconnect();
        requestAnimationFrame(() => done(performance.now() - began));
      });
      observer.observe(results, { childList: true, subtree: true });
    });
  });
  await page.keyboard.press("ControlOrMeta+Enter");
  const seconds = (await page.evaluate(() => window.judged)) / 1000;
  assert.match(await results.textContent(), new RegExp(`Accepted${cases} of ${cases} cases passed`));
  return seconds;
}

/** Those that have ended and were never waited for count too. */
function descendants(pid) {
  const tasks = readdirSync(`/proc/${pid}/task`);
  const children = tasks.flatMap(
    (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
  );
  return children.reduce((sum, child) => sum + 1 + descendants(child), 0);
}

/** As the page asks for them, two at a time and each after an edit. Gives the server's size afterwards. */
async function runs(count, python, java) {
  await page?.context().close();
  page = undefined;
  const last = runsSoFar + count;
  const work = async () => {
    while (runsSoFar < last) {
      const run = ++runsSoFar;
      const [file, text] = java && run % 50 === 0 ? ["a.java", `${java}// ${run}`] : ["a.py", `${python}# ${run}`];
      const body = JSON.stringify({ work: { problem: "n-queens", file, text }, inputs: ["n = 4"] });
      const headers = { authorization: `Bearer ${server.secret}` };
      const response = await fetch(`${server.origin}/calls/run`, { method: "POST", headers, body });
      const { result } = JSON.parse((await response.text()).trim().split("\n").at(-1));
      assert.equal(result.inputs[0].result.verdict, "accepted");
    }
  };
  await Promise.all([work(), work()]);
  const { pid } = server.process;
  const kib = readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1];
  return { mib: kib / 1024, processes: descendants(pid) };
}

const STEPS = { open, submit, runs };

try {
  await server.start();
  for await (const line of createInterface(process.stdin)) {
    const [step, ...given] = JSON.parse(line);
    console.log(JSON.stringify(await STEPS[step](...given)));
  }
} finally {
  await browser.close();
  await server.close();
}
