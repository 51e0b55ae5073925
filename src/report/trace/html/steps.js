// The steps that are played: a call begins, a line runs, or a call ends.

/** @param {number} position @returns {{ kind: "call" | "line" | "return" | "broken", call: number, line: number, frame: number }} */
function stepAt(position) {
  const [kind, call, line, frame] = DATA.steps[position];
  return { kind: ["call", "line", "return", "broken"][kind], call, line, frame };
}

/** @type {Walk} */
const STEPS = {
  length: DATA.steps.length,
  advance: (position, steps) => Math.min(position + steps, markAfter(position)?.position ?? Infinity),
  positionAt: (share) => Math.round(share * (DATA.steps.length - 1)),
};

/** @param {number} position */
const markAfter = (position) => DATA.marks.find((mark) => mark.position > position);

/** Round to the first after the last. */
const nextMark = () => pauseAt((markAfter(player.position) ?? DATA.marks[0] ?? player).position);

/** To the end of this call, and from there to the end of its caller. */
function stepOut() {
  const call = DATA.calls[stepAt(player.position).call];
  pauseAt((player.position < call.last ? call : (DATA.calls[call.parent] ?? call)).last);
}

/** @param {number} position */
function narrate(position) {
  const { kind, call, line } = stepAt(position);
  const { name, label, result, returned, isRepeat } = DATA.calls[call];
  const code = (text) => make("code", "", text);
  const marks = DATA.marks.filter((mark) => mark.position === position).map((mark) => make("b", mark.kind, `${mark.text} `));
  if (kind === "call") return [...marks, "Calls ", code(label), !isRepeat || marks.length ? "." : ", as it has before."];
  if (kind === "return" && !returned) return [...marks, code(label), marks.length ? " has not returned." : " ends without returning."];
  if (kind === "return") return [...marks, code(label), ...(result ? [" returns ", code(result), "."] : [" returns."])];
  if (kind === "broken") return [...marks, `Line ${line} of `, code(name), " does not finish."];
  const changed = [...byId("variables").querySelectorAll("dt.fresh")].flatMap((title, at) => [at ? ", " : ", and set ", code(title.textContent)]);
  return [...marks, `Line ${line} of `, code(name), " has run", ...changed, "."];
}
