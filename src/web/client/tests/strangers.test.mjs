// Nobody else is let in, and nobody's text becomes part of the page.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { becomes, FILE, scenario, WRONG } from "./support.mjs";

const LOCKED = "This address has no key";

scenario("a bare address and an old secret get nothing", async (desk) => {
  const owner = await desk.solve(WRONG);
  const stranger = await desk.tab(await desk.profile());
  for (const path of ["/", "/problems/1", "/?token=", `/?token=${"0".repeat(40)}`]) {
    assert.equal((await stranger.page.goto(desk.origin + path)).status(), 401);
    await stranger.heading(LOCKED);
  }
  const old = desk.address("/problems/1");
  await desk.stop();
  await desk.start();
  await owner.sees("kata has started again.");
  for (const address of [old, desk.origin]) {
    await owner.page.goto(address);
    await owner.heading(LOCKED);
  }
  assert.deepEqual(readdirSync(desk.folder), [FILE]);
});

scenario(
  "a page of another origin gets nothing, though its browser is let in and it knows the secret",
  async (desk) => {
    await desk.solve(WRONG);
    const site = createServer((_, response) => response.setHeader("content-type", "text/html").end("<p>Elsewhere"));
    await once(site.listen(0, "127.0.0.1").unref(), "listening");
    desk.otherOrigins.push(`http://127.0.0.1:${site.address().port}`);
    const { page } = await desk.tab();
    await page.goto(desk.otherOrigins[0]);
    const got = await page.evaluate(
      async ({ origin, secret, file }) => {
        const ask = (path, options) =>
          fetch(origin + path, { credentials: "include", ...options }).then(
            (response) => response.text(),
            () => "",
          );
        const headers = { authorization: `Bearer ${secret}` };
        const planted = { method: "POST", body: JSON.stringify({ file: "planted.py", text: "" }) };
        const frame = Object.assign(document.createElement("iframe"), { src: `${origin}/problems/1` });
        await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
        return [
          await ask("/"),
          await ask("/calls/read", { method: "POST", headers, body: JSON.stringify({ file }) }),
          await ask("/calls/keep", { ...planted, headers }),
          await ask("/calls/keep", { ...planted, mode: "no-cors" }),
          localStorage.getItem("secret") ?? "",
        ];
      },
      { origin: desk.origin, secret: desk.secret, file: FILE },
    );
    assert.deepEqual(got, ["", "", "", "", ""]);
    assert.equal(await page.frames()[1].locator("#app").count(), 0);
    assert.deepEqual(readdirSync(desk.folder), [FILE]);
  },
);

scenario("markup in a statement, a source, a print, a note or a name stays text", async (desk) => {
  const markup = (place) => `<img src=x class=planted onerror=alert(1)>${place}`;
  const file = `${markup("file")}.py`;
  desk.usePack({
    title: markup("title"),
    statement: `Inline ${markup("inline")}\n\n${markup("block")}\n\n![picture](x.png) [link](javascript:alert(1))`,
    text: markup("input"),
    hints: [markup("hint")],
  });
  const body = `print(text.replace("input", "print"))\n        raise ValueError(text.replace("input", "error"))`;
  desk.write(file, `# </script>${markup("source")}\nclass Solution:\n    def echo(self, text):\n        ${body}\n`);
  const tab = await desk.visit(`/problems/echo?file=${encodeURIComponent(file)}`);
  const isText = async (places, within = tab.page) => {
    for (const place of places) await within.getByText(markup(place)).first().waitFor({ state: "attached" });
    for (const frame of tab.page.frames())
      assert.equal(await frame.locator(".planted, img, a[href^=javascript]").count(), 0);
  };
  await isText(["title", "inline", "block", "source", "file"]);
  await tab.submit("Runtime error");
  await isText(["input", "print", "error"], tab.results);
  await isText(["error"], tab.editor);
  await tab.click("Step through");
  await isText(["source"], tab.page.frameLocator("iframe[title=Trace]"));
  await tab.choose("Hints");
  await tab.click("Show a hint");
  await isText(["hint"]);
  await tab.choose("Attempts");
  await tab.click(/Runtime error/, tab.reading);
  await isText(["source"], tab.reading);

  await desk.kata("note", "echo", markup("note"), ...desk.flags);
  await tab.choose("Note");
  await tab.click("Show it now");
  await becomes(() => tab.role("textbox", "Your note").inputValue(), markup("note"));
  await tab.replace("class Solution:\n    def echo(self, text):\n        return text\n");
  await tab.submit("Accepted");
  await isText([]);
  for (const path of ["/", "/history"]) {
    await tab.page.goto(desk.origin + path);
    await isText(["title"]);
  }
});
