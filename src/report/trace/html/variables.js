// The variables as a step leaves them.

/** The last of `history` that is not after `position`, or -1. @param {[number, number][]} history @param {number} position */
function latest(history, position) {
  let [low, high] = [0, history.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (history[middle][0] <= position) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** A call's own, then those of the functions around it, then the object's. @param {number} id */
function variablesInSight(id) {
  const byName = new Map();
  const add = (ids, isOuter) => {
    for (const variable of ids.map((at) => DATA.variables[at])) {
      if (!byName.has(variable.name)) byName.set(variable.name, { ...variable, isOuter });
    }
  };
  for (let at = id; at !== null; at = DATA.calls[at].enclosing) add(DATA.calls[at].variables, at !== id);
  add(DATA.shared, true);
  return [...byName.values()];
}

/** @param {number} position */
function showVariables(position) {
  const { kind, call } = stepAt(position);
  // Past the last line that was recorded, only the arguments are known.
  const hasLines = DATA.linesEnd !== null && position <= DATA.linesEnd;
  const rows = variablesInSight(call).flatMap(({ name, history, isOuter }) => {
    const at = isOuter && !hasLines ? -1 : latest(history, hasLines ? position : 0);
    if (at < 0) return [];
    const isChanged = kind === "line" && history[at][0] === position;
    const earlier = isChanged && at > 0 ? DATA.values[history[at - 1][1]] : null;
    const title = make("dt", `${isChanged ? "fresh" : ""} ${isOuter ? "outer" : ""}`, name);
    return [title, make("dd", "", ...drawValue(DATA.values[history[at][1]], earlier, isChanged))];
  });
  const { returned, name } = DATA.calls[call];
  if (kind === "return" && returned !== null) rows.push(make("dt", "fresh", "returns"), make("dd", "", ...drawValue(DATA.values[returned], null, true)));
  byId("variables").replaceChildren(...rows);
  byId("scope").textContent = `${hasLines ? "Variables" : "Arguments"} of ${name}${hasLines ? "" : ", as they were at the call"}`;

  const fresh = byId("variables").querySelector(".fresh + dd");
  if (fresh) bringIntoView(byId("shelf"), fresh.offsetHeight > byId("shelf").clientHeight ? (fresh.querySelector(".changed") ?? fresh) : fresh);
}

/** Scrolls only the panel; `scrollIntoView` would move the page too. @param {Element} panel @param {Element} part */
function bringIntoView(panel, part) {
  const [outer, inner] = [panel, part].map((element) => element.getBoundingClientRect());
  const below = Math.max(inner.bottom + 6 - outer.top - panel.clientHeight, 0);
  panel.scrollTop += Math.min(below, inner.top - 6 - outer.top);
}
