// Help before a problem is solved, and all that comes after.

import assert from "node:assert/strict";
import { becomes, RIGHT, scenario, WRONG } from "./support.mjs";

scenario("hints count as in the terminal, and each goes on from the other's", async (desk) => {
  const tab = await desk.solve(RIGHT);
  await tab.choose("Hints");
  await tab.click("Show a hint");
  await tab.heading("Hint 1 of 3");
  const { hints } = await desk.kata("hint", "226");
  assert.equal(hints.length, 2);
  await tab.page.reload();
  await tab.heading("Hint 2 of 3");
  await tab.choose("Lesson");
  await tab.sees("counts as reading the solution");
  await tab.submit("Accepted");
  assert.equal((await desk.attempts())[0].hints, 2);
});

scenario("reading the lesson first brings the problem back", async (desk) => {
  const tab = await desk.solve(RIGHT);
  await tab.choose("Lesson");
  await tab.click("Show only the idea");
  await tab.role("button", "Read on, to the code").waitFor();
  await tab.submit("Accepted");
  assert.equal((await desk.kata("history")).progress[0].rating, "again");
});

scenario("after accepted come the pace, the lesson, the walkthrough, the note and a comparison", async (desk) => {
  const tab = await desk.solve(RIGHT);
  await tab.submit("Accepted");
  await tab.sees(/^Pace$/, tab.results);
  await tab.click("Hard");
  await tab.sees("It comes back on");

  await tab.click("Read the lesson");
  await tab.sees("def invertTree", tab.reading);
  await tab.click("Watch it solved");
  await tab.sees("invertTree", tab.page.frameLocator("iframe[title=Walkthrough]"));
  await tab.click("Write a note");
  await tab.role("textbox", "Your note").fill("Swap both at once.");
  await becomes(async () => (await desk.kata("note", "226")).note, "Swap both at once.");
  assert.equal((await desk.kata("history")).progress[0].rating, "hard");

  await tab.click("Compare");
  await tab.role("textbox", "Your time is").fill("O(n^3)");
  await tab.click("Measure");
  const report = tab.page.frameLocator("iframe[title=Comparison]");
  await tab.sees(/O\(n(³|\^3)\)/, report);
  await report.locator("svg").first().waitFor();
});

scenario("an earlier attempt shows what has changed since, and comes back without a loss", async (desk) => {
  const tab = await desk.solve(WRONG);
  await tab.submit("Wrong answer");
  await tab.replace(RIGHT);
  await tab.choose("Attempts");
  await tab.click(/Wrong answer/, tab.reading);
  await tab.click("Changes since");
  await tab.sees("if root:", tab.reading.locator("ins"));
  await tab.click("Restore");
  await tab.shows(WRONG);
  await desk.holds(WRONG);
  await desk.holds(RIGHT, "invert_binary_tree_copy.py");
});
