// Fills in what never changes, and shows the first step.

const STEP_MS = 900;
/** A mark stays long enough to read, at any speed. */
const MARK_MS = 2500;

/** @type {Page} */
const TRACE = {
  show(position) {
    const { call, line } = stepAt(position);
    markLine(byId("code").firstChild, line);
    showVariables(position);
    showCalls(call);
    byId("narration").replaceChildren(...narrate(position));
    byId("bar").firstChild.style.setProperty("--done", shareOf(position));
    showPosition(position, DATA.calls[call].name);
    const isMarked = DATA.marks.some((mark) => mark.position === position);
    return isMarked ? { duration: MARK_MS, topSpeed: 1 } : { duration: STEP_MS, topSpeed: Infinity };
  },
  keys: {
    "[": () => moveInTree(-1),
    "]": () => moveInTree(1),
    f: () => toggleFold(outline.listed[currentRow()]),
    n: nextMark,
    o: stepOut,
  },
  landmarks: () => DATA.marks.map(({ position }, at) => [byId("bar").children[at + 1], position]),
  link: () => ({ step: player.position + 1 }),
  isUntouched: () => player.position === 0,
  follow: (fields) => pauseAt((wholeField(fields, "step") ?? 1) - 1),
};

/** @param {number} position */
const shareOf = (position) => `${(100 * position) / Math.max(STEPS.length - 1, 1)}%`;

function fillPage() {
  byId("title").textContent = DATA.title;
  byId("file").textContent = DATA.file;
  byId("verdict").append(make("b", DATA.verdict.outcome, DATA.verdict.words), DATA.verdict.rest);
  for (const { kind, text, position } of DATA.marks) {
    const button = Object.assign(make("button", kind, `${SIGNS[kind]} ${text}`), { onclick: () => pauseAt(position) });
    byId("findings").append(make("li", "", button));
    byId("bar").append(Object.assign(make("i", kind), { title: text, style: `left: ${shareOf(position)}` }));
  }
  byId("findings").append(...DATA.notes.map((note) => make("li", "", note)));
  byId("code").append(Object.assign(makeCode(DATA.code), { tabIndex: 0 }));
  byId("panels").style.setProperty("--calls", DATA.calls.length);
  byId("count").textContent = `Calls: ${grouped(DATA.calls.length)}`;
}

fillPage();
if (STEPS.length) {
  Object.assign(byId("mark"), { onclick: nextMark, disabled: !DATA.marks.length });
  byId("out").onclick = stepOut;
  listenToCalls();
  player.walk = STEPS;
  startPlayer(TRACE);
} else {
  for (const part of document.querySelectorAll("footer, header button, #state, #outline")) part.hidden = true;
  byId("narration").textContent = "No call was recorded.";
  byId("panels").className = "bare";
  if (DATA.errorLine) markLine(byId("code").firstChild, DATA.errorLine);
}
