import assert from "node:assert/strict";
import { becomes, eventually, scenario, WRONG } from "./support.mjs";

scenario("the editor highlights, indents, closes brackets, completes words and undoes", async (desk) => {
  const tab = await desk.solve("longest_so_far = 0\n");
  await tab.sees("0", tab.editor.locator(".number"));
  await tab.append("def f(x):\nreturn [x");
  const written = "longest_so_far = 0\ndef f(x):\n    return [x]";
  await tab.shows(written);
  const colour = (text) => tab.editor.getByText(text, { exact: true }).evaluate((it) => getComputedStyle(it).color);
  assert.notEqual(await colour("return"), await colour("0"));

  await tab.type(", lon");
  await tab.role("option", "longest_so_far").waitFor();
  // A suggestion that has only just come up takes no key.
  await tab.page.clock.setSystemTime(Date.now() + 60_000);
  await tab.press("Tab");
  await tab.shows(written.replace("[x]", "[x, longest_so_far]"));
  await tab.press("ControlOrMeta+z");
  await tab.shows(written.replace("[x]", "[x, lon]"));
  await tab.press("Home", "Tab");
  await desk.holds(written.replace("return [x]", "    return [x, lon]"));
  await tab.press("Shift+Tab");
  await desk.holds(written.replace("[x]", "[x, lon]"));
});

scenario("in Python, a new line is indented only where a body is still to come", async (desk) => {
  const tab = await desk.solve("pass");
  await tab.editor.locator(".keyword").waitFor();
  const depths = {
    "if x:": 8,
    "if x:  # why": 8,
    "if x: return": 4,
    "if x: return x  # why": 4,
    "for y in x: x[1:] = {y: 1}": 4,
    "while x: x -= 1": 4,
    "y = lambda z: z": 4,
  };
  for (const [line, depth] of Object.entries(depths)) {
    await tab.replace(`def f(x):\n    ${line}\n`);
    await tab.press("ArrowLeft", "Enter");
    await tab.shows(`def f(x):\n    ${line}\n${" ".repeat(depth)}\n`);
  }
});

scenario("the editor finds and replaces", async (desk) => {
  const tab = await desk.solve(WRONG);
  await tab.editor.press("ControlOrMeta+f");
  await tab.role("textbox", "Find").pressSequentially("root");
  await tab.role("textbox", "Replace").pressSequentially("top");
  await tab.click("replace all");
  await desk.holds(WRONG.replaceAll("root", "top"));
});

scenario("Vim keys edit, and stay on", async (desk) => {
  const tab = await desk.solve("one\ntwo\nthree\n");
  await tab.click("Vim");
  await tab.sees("--NORMAL--");
  await tab.editor.focus();
  await tab.type("ggjddA!");
  await tab.press("Escape");
  await tab.type(":w\n");
  await desk.holds("one\nthree!\n");
  await tab.page.reload();
  await tab.sees("--NORMAL--");
  await tab.click("Vim");
  await tab.lacks("--NORMAL--");
  await tab.append("dd");
  await desk.holds("one\nthree!\ndd");
});

scenario("sizes are dragged or moved by keys, and remembered", async (desk) => {
  const tab = await desk.solve(WRONG);
  const width = async () => Math.round((await tab.reading.boundingBox()).width);
  const { x, y, width: thickness } = await tab.role("separator", "Size of the reading").boundingBox();
  const [before, { mouse }] = [await width(), tab.page];
  await mouse.move(x + thickness / 2, y + 100);
  await mouse.down();
  await mouse.move(x - 200, y + 100, { steps: 3 });
  await mouse.up();
  await eventually(async () => assert.ok(Math.abs(before - 200 - (await width())) < 20));
  const [dragged, { height }] = [await width(), await tab.results.boundingBox()];
  await tab.role("separator", "Size of the editor").press("ArrowUp");
  await eventually(async () => assert.ok((await tab.results.boundingBox()).height > height));
  await tab.page.reload();
  await becomes(width, dragged);
});
