// Finding a problem: the first visit, the list, the plan, and the addresses.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { becomes, eventually, RIGHT, scenario, WRONG } from "./support.mjs";

const listed = (tab) =>
  tab.page
    .getByRole("checkbox", { name: /^Select (?!all$)/ })
    .evaluateAll((boxes) => boxes.map((box) => box.ariaLabel.replace("Select ", "")));

scenario("a newcomer who has only Python learns how to get the rest, and solves a problem", async (desk) => {
  const python = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" });
  const programs = join(desk.root, "bin");
  mkdirSync(programs);
  symlinkSync(python.trim(), join(programs, "python3"));
  const { KATA_HOME, KATA_CACHE, KATA_PAGE } = desk.env;
  desk.env = { KATA_HOME, KATA_CACHE, KATA_PAGE, PATH: programs, HOME: desk.root };
  const tab = await desk.visit("/");
  await tab.role("button", /It works here\s*Python/).waitFor();
  for (const language of ["Java", "C++", "JavaScript", "TypeScript", "Go", "Rust"])
    await tab.role("button", `Get ${language}`).waitFor();
  await tab.click("Get Java");
  await tab.sees(/JDK/i, tab.role("dialog", "Java does not work here yet"));
  await tab.press("Escape");
  await tab.follow("Start");
  await tab.heading("Contains Duplicate");
  await tab.editor.waitFor();
  // The placeholder is selected.
  await tab.type("return len(set(nums)) < len(nums)");
  await tab.submit("Accepted");
  await tab.follow("kata");
  await tab.role("link", "Go on").waitFor();
  await tab.select("Status", "Solved");
  await becomes(() => listed(tab), ["Contains Duplicate"]);
});

scenario("search, filters and marks narrow the list, and the terminal has the same marks", async (desk) => {
  const tab = await desk.visit("/");
  const search = tab.role("searchbox", "Search");
  await search.fill("coin change");
  await becomes(() => listed(tab), ["Coin Change", "Coin Change II"]);
  await tab.click("Star Coin Change II");
  await tab.role("checkbox", "Select Coin Change").check();
  await tab.click("Known");
  const marks = async () => (await desk.kata("list")).problems.filter((it) => it.mark).map((it) => [it.id, it.mark]);
  await becomes(marks, [
    ["coin-change", "known"],
    ["coin-change-ii", "starred"],
  ]);
  await search.fill("no such words");
  await tab.follow("clear the filters");
  await tab.select("Status", "Starred");
  await becomes(() => listed(tab), ["Coin Change II"]);

  await tab.select("Status", "Any status");
  await tab.select("List", "Blind 75");
  await tab.select("Level", "Hard");
  await tab.click(/^Trees/, tab.role("navigation", "Topics"));
  const wanted = ["Binary Tree Maximum Path Sum", "Serialize and Deserialize Binary Tree"];
  await becomes(() => listed(tab), wanted);
  await tab.page.reload();
  await becomes(() => listed(tab), wanted);
  await tab.click("Draw from these");
  await tab.heading(new RegExp(`^(${wanted.join("|")})$`));
});

scenario("a list of one's own is a file, and can be planned", async (desk) => {
  const tab = await desk.visit("/");
  await tab.select("List", "Add a list of your own…");
  await tab.role("textbox", /^Numbers, titles/).fill("322\nWord Break\n");
  await tab.click("Keep it as my-list.txt");
  await becomes(async () => (await listed(tab)).sort(), ["Coin Change", "Word Break"]);
  assert.equal(desk.read("my-list.txt"), "322\nWord Break\n");

  await tab.follow("Make a plan");
  await tab.heading("Your plan");
  await tab.select("List", "my-list.txt");
  await tab.click("Make the plan");
  await tab.sees(/with 2 new problems/);
  await tab.page.getByLabel("Minutes a day").fill("200");
  await tab.click("Change the plan");
  await becomes(async () => (await desk.kata("plan")).plan.minutes_a_day, 200);
  await tab.follow("Problems");
  await tab.heading("Today's plan");
  await tab.follow(/^(Start|Go on)$/);
  await tab.heading(/^(Coin Change|Word Break)$/);
  await tab.page.goto(`${desk.origin}/plan`);
  await tab.click("Forget it");
  await tab.role("button", "Make the plan").waitFor();
});

scenario("a blind draw hides the level", async (desk) => {
  const tab = await desk.visit("/problems/226");
  await tab.sees(/^easy$/i, tab.reading);
  await tab.follow("kata");
  await tab.click("Blind draw");
  await tab.editor.waitFor();
  await tab.lacks(/^(easy|medium|hard|Topics)$/i, tab.reading);
});

scenario("a problem that is pasted is judged on its examples, and listed", async (desk) => {
  const tab = await desk.visit("/");
  await tab.follow("Paste a problem");
  const statement = "9001. Double Up\n\nGive twice n.\n\nExample 1:\n\nInput: n = 4\nOutput: 8\n";
  await tab.role("textbox", /^The statement/).fill(statement);
  await tab.role("textbox", /starter code/).fill("class Solution:\n    def doubleUp(self, n: int) -> int:\n        ");
  await tab.page.reload();
  await tab.click("Add it and start");
  await tab.sees("Give twice n.", tab.reading);
  await tab.replace("class Solution:\n    def doubleUp(self, n: int) -> int:\n        return n + n\n");
  await tab.submit("Passes the examples");
  await tab.follow("kata");
  await tab.role("searchbox", "Search").fill("double up");
  await becomes(() => listed(tab), ["Double Up"]);
});

scenario("addresses, Back and reload show the same things", async (desk) => {
  const tab = await desk.visit("/");
  const { page } = tab;
  await tab.role("searchbox", "Search").fill("invert");
  await page.waitForURL(`${desk.origin}/?q=invert`);
  await tab.follow(/Invert Binary Tree$/);
  await tab.replace(WRONG);
  await tab.choose("Hints");
  await page.reload();
  await tab.role("button", "Show a hint").waitFor();
  await tab.shows(WRONG);
  await becomes(() => page.title(), "Invert Binary Tree · kata");
  await page.goBack();
  await becomes(() => listed(tab), ["Invert Binary Tree"]);
  await page.goForward();
  await tab.shows(WRONG);
  await page.goto(`${desk.origin}/problems/no-such-problem`);
  await tab.heading("This problem cannot be opened");
  await page.goto(`${desk.origin}/nowhere`);
  await tab.sees("There is no such page.");
});

scenario("no screen is wider than a small window or a large one", async (desk) => {
  const tab = await desk.solve(`${WRONG}# ${"long ".repeat(80)}\n`);
  const fits = async () => {
    for (const width of [640, 2560]) {
      await tab.page.setViewportSize({ width, height: 900 });
      const beyond = () => {
        const buttons = [...document.querySelectorAll("header button")].map((it) => it.getBoundingClientRect().right);
        return Math.max(document.documentElement.scrollWidth, ...buttons) - innerWidth;
      };
      await eventually(async () => assert.ok((await tab.page.evaluate(beyond)) <= 0, `${tab.page.url()} at ${width}`));
    }
  };
  await tab.submit("Wrong answer");
  await fits();
  await tab.replace(RIGHT);
  await tab.submit("Accepted");
  await fits();
  await desk.kata("plan", "--until", new Date(Date.now() + 10 * 86_400_000).toISOString().slice(0, 10));
  const screens = {
    "/": "Blind draw",
    "/plan": "Forget it",
    "/mock": "Start the clock",
    "/history": "Invert Binary Tree",
    "/paste": "Add it and start",
  };
  for (const [path, words] of Object.entries(screens)) {
    await tab.page.goto(desk.origin + path);
    await tab.sees(words);
    await fits();
  }
});
