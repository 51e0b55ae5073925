// A test has a server, a folder and a browser profile of its own. It fails if its pages misbehave.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { promisify } from "node:util";
import { KATA, launch, repo, Server } from "./programs.mjs";

/** Only a test that is going to fail waits so long. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

export const FILE = "invert_binary_tree.py";
export const reference = (ending) => readFileSync(repo(`solutions/invert-binary-tree/recursive.${ending}`), "utf8");
export const solution = (...lines) =>
  `class Solution:\n    def invertTree(self, root):\n${lines.map((line) => `        ${line}\n`).join("")}`;
export const RIGHT = solution(
  "if root:",
  "    root.left, root.right = self.invertTree(root.right), self.invertTree(root.left)",
  "return root",
);
export const WRONG = solution("return root");

export async function eventually(check) {
  for (const began = Date.now(); ; await setTimeout(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() - began > PATIENCE_MS) throw error;
    }
  }
}

export const becomes = (read, expected) => eventually(async () => assert.deepEqual(await read(), expected));

/** A page, as a user knows it. */
class Tab {
  constructor(page) {
    this.page = page;
    this.editor = this.role("textbox", "Your solution");
    this.reading = this.role("region", "Reading");
    this.results = this.role("region", "Results");
  }

  role = (role, name, within = this.page) => within.getByRole(role, { name, exact: true }).first();
  click = (name, within) => this.role("button", name, within).click();
  follow = (name) => this.role("link", name).click();
  choose = (name, within) => this.role("tab", name, within).click();
  select = (name, label) => this.role("combobox", name).selectOption({ label });
  heading = (name, within) => this.role("heading", name, within).waitFor();
  sees = (text, within = this.page) => within.getByText(text).first().waitFor();
  lacks = (text, within = this.page) => becomes(() => within.getByText(text).count(), 0);
  type = (text) => this.page.keyboard.type(text);
  /** Of a short file, since the editor draws only the lines that are near the screen. */
  text = async () => (await this.editor.locator(".cm-line").allTextContents()).join("\n");
  shows = (text) => becomes(this.text, text);
  marked = (kind) => this.editor.locator(`.marked.${kind}`).allTextContents();

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async append(text) {
    await this.editor.press("ControlOrMeta+End");
    await this.type(text);
  }

  async replace(text) {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  /** The search has a fixed time, which a busy machine can use up. */
  askWhy = () =>
    eventually(async () => {
      await Promise.all([this.page.waitForResponse("**/calls/why"), this.click("Why?")]);
      await this.sees(/Show the edit|No small edit mends it/);
      assert.ok(await this.role("button", "Show the edit").isVisible());
    });

  async submit(verdict) {
    await this.click("Submit");
    await this.heading(verdict, this.results);
    if (verdict === "Accepted") await this.sees("How did it really go?");
  }
}

class Desk extends Server {
  faults = [];
  /** Where the test itself serves pages. */
  otherOrigins = [];
  contexts = [];

  /** A browser profile that has never been here. */
  async profile() {
    const context = await this.browser.newContext({ viewport: { width: 1366, height: 768 } });
    this.contexts.push(context);
    context.setDefaultTimeout(PATIENCE_MS);
    context.on("weberror", (error) => this.faults.push(error.error().stack));
    context.on("request", (request) => {
      const { origin, protocol } = new URL(request.url());
      if (protocol !== "data:" && ![this.origin, ...this.otherOrigins].includes(origin))
        this.faults.push(`a request for ${request.url()}`);
    });
    context.on("console", (message) => {
      if (message.text().startsWith("Violated:")) this.faults.push(message.text());
    });
    await context.addInitScript(() =>
      addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, sourceFile }) =>
        console.error(`Violated: ${effectiveDirective} ${blockedURI} in ${sourceFile}`),
      ),
    );
    return context;
  }

  async tab(context = this.contexts[0]) {
    return new Tab(await (context ?? (await this.profile())).newPage());
  }

  async visit(path) {
    if (!this.process) await this.start();
    const tab = await this.tab();
    await tab.page.goto(this.address(path));
    return tab;
  }

  /** Invert Binary Tree, with `text` in its file. */
  async solve(text) {
    if (text !== undefined) this.write(FILE, text);
    const tab = await this.visit(`/problems/226?file=${FILE}`);
    await tab.editor.waitFor();
    return tab;
  }

  holds = (text, name = FILE) => becomes(() => this.read(name), text);

  /** The terminal, in the same folder and with the same history. */
  async kata(...words) {
    const options = { cwd: this.folder, env: this.env };
    return JSON.parse((await promisify(execFile)(KATA, [...words, "--format", "json"], options)).stdout);
  }

  attempts = async () => (await this.kata("history")).attempts;

  /** Serves a pack with the one problem `echo`, whose function must give back its `text`. */
  usePack({ title = "Echo", statement = "Give it back.", text = "a", ...rest }) {
    const signature = { name: "echo", params: [{ name: "text", type: "string" }], returns: "string" };
    this.write("../pack/problems/echo/problem.yaml", JSON.stringify({ schema: 1, title, signature, ...rest }));
    this.write("../pack/problems/echo/statement.md", `${statement}\n`);
    this.write("../pack/problems/echo/cases.yaml", JSON.stringify({ cases: [{ input: { text }, expected: text }] }));
    this.flags = ["--pack", "../pack"];
  }
}

let launched;
after(async () => (await launched)?.close());

/** The scenarios of one file share a browser. */
export function scenario(name, work, { skip } = {}) {
  test(name, { skip }, async (context) => {
    const desk = new Desk();
    context.after(async () => {
      await Promise.all(desk.contexts.map((it) => it.close()));
      await desk.close();
    });
    launched ??= launch();
    desk.browser = await launched;
    try {
      await work(desk);
    } catch (error) {
      const page = desk.contexts[0]?.pages().at(-1);
      const shown = await page?.locator("body").ariaSnapshot({ timeout: 5000 }).catch(String);
      context.diagnostic(JSON.stringify({ faults: desk.faults, shown }));
      throw error;
    }
    assert.deepEqual(desk.faults, []);
  });
}
