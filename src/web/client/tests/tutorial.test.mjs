// Follows docs/tutorial.md: its code is typed, what is bold is pressed, and what it quotes must appear.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { repo } from "./programs.mjs";
import { scenario } from "./support.mjs";

const STEP = /```python\n([^`]+)```|\*\*([^*]+)\*\*|^> (.+)$/gm;

scenario("the tutorial can be followed to the letter", async (desk) => {
  const tab = await desk.visit("/");
  await tab.role("searchbox", "Search").fill("121");
  await tab.press("Enter");
  const steps = [...readFileSync(repo("docs/tutorial.md"), "utf8").matchAll(STEP)];
  assert.ok(steps.length > 10);
  for (const [, code, name, quote] of steps) {
    if (code) await tab.replace(code);
    else if (quote) await tab.sees(quote);
    else if (name === "Why?") await tab.askWhy();
    else await tab.role("button", name).or(tab.role("tab", name)).first().click();
  }
});
