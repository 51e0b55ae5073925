// The learner's place, and what they were looking at, outlast what happens around them.

import assert from "node:assert/strict";
import { becomes, eventually, FILE, RIGHT, scenario, solution, WRONG } from "./support.mjs";

const hasFocus = (it) => becomes(() => it.evaluate((element) => element === document.activeElement), true);

scenario("a run leaves the cursor's line in sight, and closes the suggestions", async (desk) => {
  const tab = await desk.solve(`${"#\n".repeat(14)}${solution("rooted = root")}`);
  await tab.type("\nreturn roo");
  const suggestions = tab.page.locator(".cm-tooltip-autocomplete li");
  await eventually(async () => assert.ok((await suggestions.allTextContents()).includes("rooted")));
  const offered = await suggestions.allTextContents();
  assert.deepEqual(offered, [...new Set(offered)]);
  await tab.press("ControlOrMeta+'");
  await tab.heading("Runtime error");
  await becomes(() => suggestions.count(), 0);
  await eventually(async () => {
    const [line, pane] = [await tab.editor.locator(".cm-activeLine").boundingBox(), await tab.results.boundingBox()];
    assert.ok(line.y + line.height <= pane.y);
  });
});

scenario("Next moves on from any number of unsolved problems", async (desk) => {
  const tab = await desk.solve(WRONG);
  await tab.submit("Wrong answer");
  const seen = new Set();
  for (let step = 1; step <= 3; step++) {
    await becomes(async () => seen.add(await tab.page.locator("h1").textContent()).size, step);
    await tab.click("Next");
  }
});

scenario("Back finds its place in the list, where a tag's initials can be searched for", async (desk) => {
  const tab = await desk.visit("/");
  const link = tab.page.getByRole("link", { name: "Coin Change II" });
  await link.scrollIntoViewIfNeeded();
  const top = await tab.page.evaluate(() => scrollY);
  await link.click();
  await tab.editor.waitFor();
  await tab.page.goBack();
  await link.waitFor();
  await becomes(() => tab.page.evaluate(() => scrollY), top);
  assert.ok(top > 1000);
  await tab.role("searchbox", "Search").fill("dp");
  await tab.lacks("Word Ladder");
  await link.waitFor();
});

scenario("a reload keeps the last submission, while the code is the same", async (desk) => {
  const tab = await desk.solve(RIGHT);
  await tab.submit("Accepted");
  await tab.page.reload();
  await tab.choose("Submission");
  await tab.heading("Accepted", tab.results);
  desk.write(FILE, WRONG);
  await tab.page.reload();
  await tab.choose("Submission");
  await tab.sees("tries every case", tab.results);
});

scenario("undo outlasts a change of language, and Reset loses nothing", async (desk) => {
  const tab = await desk.solve(WRONG);
  await tab.replace(RIGHT);
  await desk.holds(RIGHT);
  await tab.select("Language", "Java");
  await tab.sees("public TreeNode", tab.editor);
  await tab.select("Language", "Python");
  await tab.shows(RIGHT);
  await tab.editor.press("ControlOrMeta+z");
  await tab.shows(WRONG);
  await tab.click("Reset");
  await tab.sees("NotImplementedError", tab.editor);
  await desk.holds(WRONG, FILE.replace(".py", "_copy.py"));
});

scenario("typing starts in the empty body of the website's starter", async (desk) => {
  const tab = await desk.solve(solution(""));
  await hasFocus(tab.editor);
  await tab.type("return 1");
  await tab.shows(solution("return 1"));
});

scenario("the focus goes to what a button has brought", async (desk) => {
  const tab = await desk.solve(WRONG);
  await tab.click("Add an input");
  await hasFocus(tab.role("textbox", "Input"));
  await tab.choose("Lesson");
  await tab.role("button", "Show only the idea").press("Enter");
  await hasFocus(tab.reading.getByRole("tabpanel"));
  await tab.click("Step through");
  await hasFocus(tab.page.getByTitle("Trace", { exact: true }));
  await tab.click("Vim");
  await hasFocus(tab.editor);
});

scenario("a list's missing problem leads to pasting", async (desk) => {
  desk.write("mine.txt", "1\n560\n");
  const tab = await desk.visit("/?list=mine.txt");
  await tab.follow("paste it.");
  await tab.heading("Paste a problem");
});
