import assert from "node:assert/strict";
import { installed } from "./programs.mjs";
import { reference, scenario } from "./support.mjs";

const LANGUAGES = [
  ["Python", "py", "python3"],
  ["Java", "java", "javac"],
  ["C++", "cpp", "g++"],
  ["JavaScript", "js", "node"],
  ["TypeScript", "ts", process.env.KATA_LIBRARIES ? "node" : "tsc"],
  ["Go", "go", "go"],
  ["Rust", "rs", "rustc"],
];

for (const [title, ending, program] of LANGUAGES) {
  const solve = async (desk) => {
    const tab = await desk.visit(`/problems/226?lang=${ending === "py" ? "javascript" : "python"}`);
    await tab.select("Language", title);
    await tab.page.waitForURL(new RegExp(`file=\\w+\\.${ending}$`));
    await tab.replace(reference(ending));
    await tab.editor.locator(".keyword").first().waitFor();
    await tab.submit("Accepted");
    const [attempt, ...others] = await desk.attempts();
    assert.deepEqual([attempt.verdict, others], ["accepted", []]);
    await desk.holds(reference(ending), attempt.solution);
  };
  scenario(`${title} is highlighted and accepted`, solve, {
    skip: !installed(program) && `${program} is not installed`,
  });
}
