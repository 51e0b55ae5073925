// No keystroke is ever lost.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { installed } from "./programs.mjs";
import { eventually, FILE, scenario } from "./support.mjs";

const CONFLICT = "was changed elsewhere too";

const isKept = (desk, text) =>
  eventually(() => assert.ok(readdirSync(desk.folder).some((name) => desk.read(name) === text)));

/** Keeps the tab's saves from the server, until the function that it gives is called. */
async function holdSaves({ page }) {
  const [held, pattern] = [[], "**/calls/save"];
  let isHolding = true;
  await page.route(pattern, (route) => (isHolding ? held.push(route) : route.continue()));
  return async () => {
    isHolding = false;
    await Promise.all(held.map((route) => route.continue()));
  };
}

/** Stops the tab's timers, so that it cannot save in the usual way however slow the test is. */
async function freeze({ page }) {
  await page.evaluate(async () => {
    window.setTimeout = () => 0;
    for (let timer = setInterval(() => {}, 1e6); timer > 0; timer--) clearTimeout(timer);
  });
}

scenario("typing reaches the file, and another editor's save reaches the page and can be undone", async (desk) => {
  const tab = await desk.solve("a\n");
  await tab.append("é1");
  await desk.holds("a\né1");
  await tab.sees(/^Saved$/);
  desk.write(FILE, "b\r\n");
  await tab.shows("b\n");
  await tab.press("ControlOrMeta+z");
  await desk.holds("a\r\né1");
  assert.deepEqual(readdirSync(desk.folder), [FILE]);
});

scenario("two tabs follow each other, and keep both versions when they cross", async (desk) => {
  const [first, second] = [await desk.solve("a\n"), await desk.solve()];
  await first.append("1");
  await second.shows("a\n1");
  await second.append("2");
  await first.shows("a\n12");
  await second.sees(/^Saved$/);

  const release = await holdSaves(second);
  await second.append("4");
  await first.append("3");
  await desk.holds("a\n123");
  await release();
  await second.sees(CONFLICT);
  await second.click("Keep mine");
  await first.shows("a\n124");
  await isKept(desk, "a\n123");
});

for (const [choice, kept, copied] of [
  ["Keep mine", "a\n12", "other\n"],
  ["Take the other", "other\n", "a\n12"],
]) {
  scenario(`a change on both sides waits through a reload for “${choice}”, and the rest is copied`, async (desk) => {
    const tab = await desk.solve("a\n");
    tab.page.on("dialog", (dialog) => dialog.accept());
    const release = await holdSaves(tab);
    await tab.append("1");
    desk.write(FILE, "other\n");
    await release();
    await tab.sees(CONFLICT);
    await isKept(desk, "a\n1");
    await tab.append("2");
    await tab.page.reload();
    await tab.shows("a\n12");
    await tab.click("Compare");
    await tab.sees("other", tab.role("dialog").locator("del"));
    assert.equal(desk.read(FILE), "other\n");
    await tab.click(choice, tab.role("dialog"));
    await tab.lacks(CONFLICT);
    await tab.shows(kept);
    await desk.holds(kept);
    await isKept(desk, copied);
  });
}

scenario("a reload straight after typing loses nothing", async (desk) => {
  const tab = await desk.solve("");
  for (const text of ["1", "12", "123"]) {
    await tab.append(text.at(-1));
    await tab.page.reload();
    await tab.shows(text);
  }
  await desk.holds("123");
  assert.deepEqual(readdirSync(desk.folder), [FILE]);
});

scenario("closing the tab straight after typing leaves all of it in the file", async (desk) => {
  const tab = await desk.solve("a\n");
  await tab.editor.focus();
  await freeze(tab);
  await tab.append("1");
  await tab.page.close({ runBeforeUnload: true });
  await desk.holds("a\n1");
});

scenario("what a closed tab could not save is saved by the next, whichever page that shows", async (desk) => {
  const tab = await desk.solve("a\n");
  await desk.stop();
  await tab.append("1");
  await tab.page.close();
  await desk.start();
  await desk.visit("/history");
  await desk.holds("a\n1");
});

for (const [key, text] of [
  ["2", "a\n12"],
  ["Backspace", "a\n"],
]) {
  for (const path of ["/history", `/problems/226?file=${FILE}`]) {
    scenario(`${key} after a save that got no answer outlives its tab, with ${path} open`, async (desk) => {
      const [tab, other] = [await desk.solve("a\n"), await desk.visit(path)];
      await other.sees(/^(Saved|History)$/);
      await tab.page.route("**/calls/save", async (route) => {
        if (route.request().postDataJSON().text === "a\n1") await route.fetch();
      });
      await tab.append("1");
      await desk.holds("a\n1");
      await tab.press(key);
      await tab.page.close();
      await desk.holds(text);
      assert.deepEqual(readdirSync(desk.folder), [FILE]);
    });
  }
}

scenario(
  "a disk that refuses leaves the file whole, and gets the text once it has room",
  async (desk) => {
    const tab = await desk.solve("a\n");
    const limit = (bytes) => execFileSync("prlimit", [`--pid=${desk.process.pid}`, `--fsize=${bytes}:`]);
    const asked = [];
    tab.page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.dismiss());
    limit(3);
    await tab.append("12345");
    await tab.sees(`${FILE} is not saved.`);
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.click(`Download ${FILE}`)]);
    assert.equal(readFileSync(await download.path(), "utf8"), "a\n12345");
    await tab.page.close({ runBeforeUnload: true });
    await eventually(() => assert.deepEqual(asked, ["beforeunload"]));
    assert.equal(desk.read(FILE), "a\n");
    await tab.append("6");
    limit("unlimited");
    await desk.holds("a\n123456");
    await tab.lacks("is not saved");
    await eventually(() => assert.deepEqual(readdirSync(desk.folder), [FILE]));
  },
  // Only Linux can change the limits of a process that is running.
  { skip: process.platform !== "linux" || (!installed("prlimit") && "prlimit is not installed") },
);

scenario("typing goes on while the server is killed and started again", async (desk) => {
  const tab = await desk.solve("a\n");
  await Promise.all([tab.append("123"), desk.stop("SIGKILL")]);
  await tab.sees("kata is not running.");
  await tab.type("4");
  await desk.start();
  await tab.sees("kata has started again.");
  await tab.type("5");
  const fresh = await desk.solve();
  await desk.holds("a\n12345");
  await fresh.shows("a\n12345");
  await tab.lacks("kata has started again.");
  await tab.append("6");
  await desk.holds("a\n123456");
});
