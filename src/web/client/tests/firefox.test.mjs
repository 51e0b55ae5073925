import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { withFirefox } from "./firefox.mjs";
import { Server } from "./programs.mjs";
import { becomes, eventually, FILE, solution } from "./support.mjs";

const ENTER = "\uE006";
const BODY = [
  "if root == None: return None",
  "root.left, root.right = self.invertTree(root.right), self.invertTree(root.left)",
  "return root",
];

test("in Firefox, what is typed outlives a reload and is accepted", async (context) => {
  const server = new Server();
  context.after(() => server.close());
  server.write(FILE, solution('raise NotImplementedError("your solution goes here")'));
  await server.start();
  await withFirefox(join(server.root, "firefox"), async (send) => {
    const find = (value) => eventually(() => send("FindElement", { using: "xpath", value }));
    const script = "return [...document.querySelectorAll('.editor .cm-line')].map((it) => it.textContent).join('\\n')";
    await send("Navigate", { url: server.address(`/problems/226?file=${FILE}`) });
    await find("//*[@aria-label='Your solution']//*[@class='keyword']");
    const actions = [...BODY.join(ENTER)].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    await send("PerformActions", { actions: [{ type: "key", id: "keyboard", actions }] });
    await send("Refresh");
    await becomes(() => send("ExecuteScript", { script, args: [] }), solution(...BODY));
    await becomes(() => server.read(FILE), solution(...BODY));
    const [id] = Object.values(await find("//button[normalize-space()='Submit']"));
    await send("ElementClick", { id });
    const [verdict] = Object.values(await find("//*[@aria-label='Results']//h3"));
    assert.equal(await send("GetElementText", { id: verdict }), "Accepted");
  });
});
