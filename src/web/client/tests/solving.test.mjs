// Run and Submit, and what can be done about a failure.

import assert from "node:assert/strict";
import { join } from "node:path";
import { becomes, eventually, RIGHT, scenario, solution, WRONG } from "./support.mjs";

scenario("Run sets the reference's answer beside one's own, on any input, and is no attempt", async (desk) => {
  const tab = await desk.solve();
  await tab.role("img", "A tree of 4 nodes", tab.reading).waitFor();
  await tab.sees("root = [5,3,8,1]", tab.reading);
  await tab.click("Run");
  await tab.sees("The starter is still as it was.");

  await tab.replace(WRONG);
  await tab.choose("Inputs");
  await tab.click("Add an input");
  await tab.role("textbox", "Input").fill("root = [71,72,73]");
  await tab.press("ControlOrMeta+'");
  await tab.sees("1 of 4 inputs passed");
  await tab.choose(/Input 1$/);
  await tab.heading("Yours");
  await tab.sees("[71,73,72]", tab.results);

  await tab.choose("Inputs");
  await tab.role("textbox", "Input").fill("root = [1,");
  await tab.replace(RIGHT);
  await tab.click("Run");
  await tab.sees("3 of 4 inputs passed");
  assert.deepEqual(await desk.attempts(), []);
});

scenario("a failure is drawn with its difference and its prints, and can be kept as a case", async (desk) => {
  const tab = await desk.solve(solution('print("seen", 6 * 7)', "return root"));
  await tab.submit("Wrong answer");
  await tab.sees("seen 42", tab.results);
  assert.equal(await tab.results.getByRole("img", { name: /^A tree of/ }).count(), 3);
  assert.ok((await tab.results.locator(".differs").count()) > 0);
  await tab.click("Keep as a case");
  await tab.role("button", "Kept as a case").waitFor();
  await tab.page.reload();
  await tab.choose("Case 1");
  await tab.click("Remove");
  await tab.lacks("Case 1");
  assert.deepEqual(
    (await desk.attempts()).map((it) => it.verdict),
    ["wrong-answer"],
  );
});

scenario("an error is marked at its line, until that is edited", async (desk) => {
  const tab = await desk.solve(solution("depth = 0", "return 1 // depth"));
  await tab.submit("Runtime error");
  await becomes(() => tab.marked("error"), ["        return 1 // depth"]);
  await tab.sees("ZeroDivisionError", tab.editor);
  await tab.replace(solution("depth = = 0", "return root"));
  await becomes(() => tab.marked("error"), []);
  await tab.click("Run");
  await tab.heading("Compile error");
  await becomes(() => tab.marked("error"), ["        depth = = 0"]);
});

scenario("why marks the line, and shows and makes its edit only on request", async (desk) => {
  const slip = RIGHT.replace("if root:", "if not root:");
  const tab = await desk.solve(slip);
  await tab.submit("Wrong answer");
  await tab.askWhy();
  await becomes(() => tab.marked("fault"), ["        if not root:"]);
  await tab.lacks("if root", tab.results);
  await tab.click("Show the edit");
  await tab.sees("if root", tab.results);
  assert.equal(await tab.text(), slip);
  await tab.click("Make this edit");
  await tab.submit("Accepted");
});

scenario("the editor follows a trace, and lets go when the code changes", async (desk) => {
  const tab = await desk.solve(solution("first = 1", "second = 2", "return root"));
  await tab.submit("Wrong answer");
  await tab.click("Step through");
  const frame = tab.page.getByTitle("Trace", { exact: true });
  const present = frame.contentFrame().locator(".here[data-line]");
  await present.waitFor({ state: "attached" });
  await frame.focus();
  await tab.press("Home");
  for (const line of ["first = 1", "second = 2"]) {
    await eventually(async () => {
      const here = await present.textContent();
      if (!here.includes(line)) await tab.press("ArrowRight");
      assert.equal(here.trim(), line);
    });
    await becomes(() => tab.marked("step"), [`        ${line}`]);
  }
  await tab.append("# more");
  await tab.sees("This is the code before your edit.");
});

scenario("a run shows its progress, and cancelling ends its process and is no attempt", async (desk) => {
  desk.usePack({ time_limit: 600 });
  const path = JSON.stringify(join(desk.folder, "pid"));
  const body = `open(${path}, "w").write(str(os.getpid())); time.sleep(600)`;
  desk.write("echo.py", `import os, time\nclass Solution:\n    def echo(self, text):\n        ${body}\n`);
  const tab = await desk.visit("/problems/echo?file=echo.py");
  const ways = [
    ["ControlOrMeta+Enter", () => tab.click("Cancel")],
    ["ControlOrMeta+'", () => tab.press("ControlOrMeta+.")],
  ];
  for (const [key, cancel] of ways) {
    desk.write("pid", "");
    await tab.click("Add an input");
    await tab.role("textbox", "Input").fill('text = "b"');
    await tab.press(key);
    await eventually(() => assert.match(desk.read("pid"), /^\d+$/));
    await tab.sees(/…/, tab.results.getByRole("status"));
    await cancel();
    await tab.lacks("Cancel", tab.results);
    await eventually(() => assert.throws(() => process.kill(Number(desk.read("pid")), 0), { code: "ESRCH" }));
    await tab.choose("Inputs");
  }
  assert.deepEqual(await desk.attempts(), []);
});

scenario("a problem is found, solved and left by keyboard alone", async (desk) => {
  const tab = await desk.visit("/");
  const isFocused = (it) => it.evaluate((element) => element === document.activeElement);
  const reach = async (wanted, key) => {
    await wanted.waitFor();
    for (let presses = 0; !(await isFocused(wanted)); presses++) {
      assert.ok(presses < 40, `${wanted} cannot be reached`);
      await tab.press(...((await isFocused(tab.editor)) ? ["Escape", key] : [key]));
    }
  };
  const search = tab.role("searchbox", "Search");
  await eventually(async () => {
    await tab.press("/");
    assert.ok(await isFocused(search));
  });
  await tab.type("217\n");
  await becomes(() => isFocused(tab.editor), true);
  await tab.editor.locator(".keyword").first().waitFor();
  await tab.type("return False");
  await tab.press("ControlOrMeta+'");
  await tab.heading("Wrong answer");

  await reach(tab.role("tab", "Problem"), "Shift+Tab");
  await tab.press("ArrowRight");
  await reach(tab.role("button", "Show a hint"), "Tab");
  await tab.press("Enter");
  await tab.sees(/Hint 1 of/);
  await reach(tab.editor, "Tab");
  await tab.press("ControlOrMeta+a");
  await tab.type("class Solution:\ndef containsDuplicate(self, nums):\nreturn len(set(nums)) < len(nums)");
  await tab.press("ControlOrMeta+Enter");
  await tab.sees("How did it really go?");
  await reach(tab.role("button", "Next problem"), "Tab");
  await tab.press("Enter");
  await tab.page.waitForURL(/problems\/(?!contains-duplicate)/);
});
