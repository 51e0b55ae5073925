// The variables as a step leaves them.

/** For each `Time` of `frames.rs`. */
const CAPTIONS = [(name) => `Variables of ${name}`, (name) => `Arguments of ${name}, as they were at the call`, (name) => `Variables of ${name}, before its last call`];
/** Those that their drawing does not name. */
const NAMED_FORMS = ["stack", "queue", "deque", "heap", "set", "map", "trie", "graph"];

/** Applies the patches of `texts.rs`. @param {number} place @returns {string} */
function textAt(place) {
  const entry = DATA.texts[place];
  if (typeof entry === "string") return entry;
  const [back, head, tail, middle] = entry;
  const old = textAt(place - back);
  return old.slice(0, head) + middle + old.slice(old.length - tail);
}

/** @param {number} place */
const dataAt = (place) => JSON.parse(textAt(place));

/** @param {[string, string, Drawing]} variable @param {Emphasis} emphasis */
function makeVariable([name, owner, drawing], emphasis) {
  const kind = NAMED_FORMS.includes(drawing.form) && !name.toLowerCase().includes(drawing.form) ? drawing.form : "";
  const title = make("dt", `${emphasis.is_changed ? "fresh" : ""} ${owner}`, name);
  title.dataset.kind = kind;
  const isTouched = emphasis.is_changed || emphasis.has_moved || emphasis.read || emphasis.written;
  return make("div", `${drawing.form === "plain" ? "plain" : "drawn"} ${isTouched ? "touched" : ""}`, title, make("dd", "picture", ...drawPicture(drawing, emphasis)));
}

/** @param {number} position */
function showVariables(position) {
  const { call, frame } = stepAt(position);
  const [time, ...places] = dataAt(frame);
  const all = range(places.length / 2).map((at) => makeVariable(dataAt(places[2 * at]), dataAt(places[2 * at + 1])));
  const only = (selector) => all.filter((it) => it.matches(selector));
  byId("variables").replaceChildren(...only(".plain"), ...only(".drawn"));
  byId("scope").textContent = CAPTIONS[time](DATA.calls[call].name);

  // The last to be brought into view wins, where not all fit.
  const shelf = byId("shelf");
  for (const part of [...only(".drawn.touched").reverse(), ...only(":has(.fresh)").reverse()]) {
    const isLarge = part.offsetHeight > shelf.clientHeight - 12;
    bringIntoView(shelf, isLarge ? (part.querySelector("dd .changed, dd .read, dd .pointer") ?? part) : part);
  }
  for (const cell of shelf.querySelectorAll(".drawn dd:has(.changed, .read)")) {
    const [outer, inner] = [cell, cell.querySelector(".changed") ?? cell.querySelector(".read")].map((it) => it.getBoundingClientRect());
    if (inner.right > outer.right) cell.scrollLeft = inner.left - outer.left - outer.width / 2;
  }
}

/** Scrolls only the panel; `scrollIntoView` would move the page too. @param {Element} panel @param {Element} part */
function bringIntoView(panel, part) {
  const [outer, inner] = [panel, part].map((element) => element.getBoundingClientRect());
  const below = Math.max(inner.bottom + 6 - outer.top - panel.clientHeight, 0);
  panel.scrollTop += Math.min(below, inner.top - 6 - outer.top);
}
