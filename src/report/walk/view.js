// Shows one frame. Text only ever goes in as text.

const BOARDS_SHOWN = 7;

/** @param {string} id */
const byId = (id) => document.getElementById(id);
/** @param {number} number */
const grouped = (number) => number.toLocaleString("en");

/** @param {string} tag @param {string} className @param {...(Node | string | number)} children */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @param {object} frame */
function showBoard(frame) {
  const [board, n] = [byId("board"), frame.size];
  if (board.dataset.size !== String(n)) {
    board.dataset.size = n;
    board.style.setProperty("--n", n);
    const square = () => Object.assign(make("div", "square"), { innerHTML: '<svg><use href="#queen"/></svg><span></span>' });
    const rows = range(n).flatMap((r) => [make("div", "edge", r), ...range(n).map(square)]);
    board.replaceChildren(make("div", "edge"), ...range(n).map((c) => make("div", "edge", c)), ...rows);
  }
  board.querySelectorAll(".square").forEach((element, at) => {
    const [r, c] = [Math.floor(at / n), at % n];
    const isHere = (square) => same(square, [r, c]);
    const states = {
      odd: (r + c) % 2, queen: frame.queens.some(isHere), lit: frame.lit.some(isHere),
      current: isHere(frame.square), attacker: isHere(frame.attacker), labelled: frame.labels,
    };
    element.className = ["square", frame.kind, ...Object.keys(states).filter((name) => states[name])].join(" ");
    element.lastChild.textContent = { difference: String(r - c).replace("-", "−"), sum: r + c }[frame.labels] ?? "";
  });
  const queens = frame.queens.map(([r, c]) => `row ${r} column ${c}`).join("; ");
  board.setAttribute("aria-label", `${n} by ${n} board. Queens: ${queens || "none"}.`);
}

/** @param {object} frame */
function showFacts(frame) {
  const rows = [];
  const add = (name, ...content) => rows.push(make("dt", "", name), make("dd", "", ...content));
  if (frame.counters) {
    const { tried, placed, solutions } = frame.counters;
    add("so far", `${grouped(tried)} tried · ${grouped(placed)} placed · ${solutions} found`);
  }
  if (frame.stack.length) add("stack", "row ", ...frame.stack.map((row) => make("span", row === frame.stack.at(-1) ? "focus" : "", row)));
  for (const { name, bits, focus } of frame.flags) {
    add(name, ...[...bits].map((bit, at) => make("span", `${bit === "1" ? "set" : ""} ${at === focus ? "focus" : ""}`, bit)));
  }
  if (frame.answer.length && !frame.counters) add("as strings", frame.answer.map((row) => `"${row}"`).join("\n"));
  byId("facts").replaceChildren(...rows);
}

/** @param {object[]} work */
function showWork(work) {
  const columns = { tried: "squares tried", placed: "queens placed", reads: "reads to check" };
  const cell = (row, name) => {
    const bar = make("i", "");
    bar.style.width = `${(100 * row[name]) / Math.max(1, ...work.map((other) => other[name]))}%`;
    return make("td", "", grouped(row[name]), bar);
  };
  const header = make("tr", "", ...["", ...Object.values(columns)].map((title) => make("th", "", title)));
  const rows = work.map((row) => make("tr", "", make("td", "", row.approach), ...Object.keys(columns).map((name) => cell(row, name))));
  byId("work").replaceChildren(...(work.length ? [header, ...rows] : []));
}

/** @param {object} listing @param {string | null} cue */
function showCode(listing, cue) {
  const code = byId("code");
  if (byId("file").textContent !== listing.file) {
    byId("file").textContent = listing.file;
    code.replaceChildren(...listing.lines.map((line) => make("div", "", ...line.map(([token, text]) => make("span", token, text)))));
  }
  code.querySelector(".here")?.classList.remove("here");
  const line = code.children[listing.cues[cue] - 1];
  if (!line) return;
  line.classList.add("here");
  const top = line.offsetTop - code.scrollTop;
  if (top < 0 || top > code.clientHeight - 2 * line.offsetHeight) code.scrollTop = line.offsetTop - code.clientHeight / 2;
}

/** @param {Search | null} search @param {number} count */
function showFound(search, count) {
  const miniature = (step) => {
    const queens = search.queens(step).map(([r, c]) => `<circle cx="${c + 0.5}" cy="${r + 0.5}" r=".42"/>`);
    return `<svg viewBox="0 0 ${search.n} ${search.n}">${queens.join("")}</svg>`;
  };
  const earlier = Math.max(count - BOARDS_SHOWN, 0);
  const latest = search?.solved.slice(earlier, count) ?? [];
  byId("found").innerHTML = (earlier ? `<span>${earlier}&nbsp;+</span>` : "") + latest.map(miniature).join("");
}

/** @param {Walk} walk @param {number} position @param {string} language */
function show(walk, position, language) {
  const frame = walk.frame(position);
  const { chapter, step } = walk.locate(position);
  const searching = frame.counters !== null;
  byId("chapter").textContent = `${chapter.number} · ${chapter.title}`;
  byId("narration").textContent = frame.narration;
  byId("machinery").hidden = !searching;
  byId("contents").hidden = searching || frame.flags.length + frame.answer.length + frame.work.length > 0;
  showBoard(frame);
  showFacts(frame);
  showWork(frame.work);
  showFound(chapter.search, frame.counters?.solutions ?? 0);

  walk.chapters.forEach(({ start, length, number }, at) => {
    byId("bar").children[at].style.setProperty("--done", `${(100 * (position + 1 - start)) / length}%`);
    byId("contents").children[at].ariaCurrent = number === chapter.number ? "step" : null;
  });
  const place = `step ${grouped(position + 1)} of ${grouped(walk.length)}`;
  byId("position").textContent = place;
  Object.assign(byId("bar"), { ariaValueNow: position + 1, ariaValueMax: walk.length, ariaValueText: `${chapter.title}, ${place}` });
  byId("solution").disabled = walk.nextSolution(position) === undefined;

  if (searching) {
    const { listings } = DATA.languages.find(({ id }) => id === language);
    showCode(listings[DATA.approaches.indexOf(frame.approach)], frame.cue);
    drawTree(byId("tree"), chapter.search, Math.min(step, chapter.search.length - 1));
  }
  return frame;
}
