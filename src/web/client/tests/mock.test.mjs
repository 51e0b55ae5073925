import assert from "node:assert/strict";
import { becomes, eventually, RIGHT, scenario, WRONG } from "./support.mjs";

async function begin(desk, minutes) {
  await desk.start();
  const tab = await desk.tab();
  await tab.page.clock.install();
  await tab.page.goto(desk.address(`/mock?problem=226&minutes=${minutes}`));
  await tab.click("Start the clock");
  await tab.editor.waitFor();
  return tab;
}

/** Takes each step of the interview that is offered. Gives the number of follow-ups. */
async function reachDebrief(tab) {
  for (let marked = 0; ; ) {
    const step = tab.role("button", /^(Skip|Had it|Next problem)$/);
    const name = await step.textContent();
    if (name.startsWith("Next")) return marked;
    const card = () => tab.page.getByRole("main").innerText();
    const before = await card();
    const isFollowUp = await tab.page.getByPlaceholder("As you would say it").isVisible();
    if (isFollowUp) await tab.page.getByPlaceholder("As you would say it").fill("I would use a queue.");
    await (isFollowUp ? tab.click("Answer") : step.click());
    await eventually(async () => assert.notEqual(await card(), before));
    if (name === "Had it") marked++;
  }
}

scenario("a mock goes through reloads to its debrief", async (desk) => {
  const tab = await begin(desk, 30);
  const minutesLeft = async () => Number.parseInt(await tab.role("timer").textContent(), 10);
  await tab.replace(WRONG);
  await tab.click("Run");
  await tab.heading("Wrong answer");
  await tab.lacks("Why?");
  await tab.choose("Hints");
  await tab.click("Show a hint");
  await tab.heading("Hint 1 of 3");
  await tab.replace(RIGHT);
  await tab.page.clock.fastForward("10:00");
  await new Promise((told) =>
    tab.page.route(
      "**/calls/mock_step",
      async (route) => {
        await route.fulfill({ response: await route.fetch() });
        told();
      },
      { times: 1 },
    ),
  );
  await tab.page.reload();
  await tab.shows(RIGHT);
  assert.ok((await minutesLeft()) <= 20);

  await tab.click("Submit");
  await tab.click("Submit", tab.role("dialog"));
  await tab.heading("Accepted");
  const answer = tab.page.getByPlaceholder("O(…)");
  await answer.fill("O(n), I think");
  await tab.page.reload();
  await becomes(() => answer.inputValue(), "O(n), I think");
  assert.ok((await reachDebrief(tab)) > 0);
  await tab.page.reload();
  await tab.sees("1 practice run · 1 hint");
  await tab.sees("I would use a queue.");
  const [{ command, verdict }] = (await desk.attempts()).slice(-1);
  assert.deepEqual([command, verdict], ["mock", "accepted"]);
});

scenario("when time runs out, what is in the editor is handed in", async (desk) => {
  const tab = await begin(desk, 30);
  await tab.replace(WRONG);
  await tab.page.clock.fastForward("31:00");
  await tab.heading("Wrong answer");
  await reachDebrief(tab);
  await tab.sees("Time ran out");
});
