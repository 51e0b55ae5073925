// Shows one frame. Text only ever goes in as text.

const BOARDS_SHOWN = 7;

/** @param {HTMLElement} element @param {boolean} away */
function putAway(element, away) {
  element.classList.toggle("away", away);
  element.ariaHidden = away;
}

/** @param {object} frame */
function showBoard(frame) {
  const [board, n] = [byId("board"), frame.size];
  if (board.dataset.size !== String(n)) {
    board.dataset.size = n;
    board.style.setProperty("--n", n);
    const square = () => make("div", "square");
    const rows = range(n).flatMap((r) => [make("div", "edge", r), ...range(n).map(square)]);
    board.replaceChildren(make("div", "edge"), ...range(n).map((c) => make("div", "edge", c)), ...rows);
  }
  board.querySelectorAll(".square").forEach((element, at) => {
    const [r, c] = [Math.floor(at / n), at % n];
    const isHere = (square) => square !== null && square[0] === r && square[1] === c;
    const states = {
      odd: (r + c) % 2, queen: frame.queens.some(isHere), lit: frame.lit.some(isHere),
      current: isHere(frame.square), attacker: isHere(frame.attacker), labelled: frame.labels,
    };
    const kind = states.current || states.queen ? [frame.kind] : [];
    const className = ["square", ...kind, ...Object.keys(states).filter((name) => states[name])].join(" ");
    if (element.className === className && !frame.labels) return;
    element.className = className;
    element.textContent = { difference: String(r - c).replace("-", "−"), sum: r + c }[frame.labels] ?? "";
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

/** Builds all of a language's listings now, so that no seek has to. @param {string} language */
function loadCode(language) {
  const { listings } = DATA.languages.find(({ id }) => id === language);
  const block = (listing) => Object.assign(makeCode(listing.lines), { listing });
  byId("code").replaceChildren(...listings.map(block));
}

/** @param {string | null} approach @param {string | null} cue */
function showCode(approach, cue) {
  const blocks = [...byId("code").children];
  const code = blocks[DATA.approaches.indexOf(approach)];
  for (const block of blocks) {
    putAway(block, block !== code);
    block.tabIndex = block === code ? 0 : -1;
  }
  if (!code) return;
  byId("file").textContent = code.listing.file;
  markLine(code, code.listing.cues[cue]);
}

/** @param {Search | null} search @param {number} count */
function showFound(search, count) {
  const miniature = (step) => {
    const queens = search.queens(step).map(([r, c]) => `M${c + 0.5} ${r + 0.5}h0`);
    return `<svg viewBox="0 0 ${search.n} ${search.n}"><path d="${queens.join("")}"/></svg>`;
  };
  const earlier = Math.max(count - BOARDS_SHOWN, 0);
  const latest = search?.solved.slice(earlier, count) ?? [];
  byId("found").innerHTML = (earlier ? `<span>${earlier}&nbsp;+</span>` : "") + latest.map(miniature).join("");
}

/** @param {Walk} walk @param {number} position */
function show(walk, position) {
  const frame = walk.frame(position);
  const { chapter, step } = walk.locate(position);
  const searching = frame.counters !== null;
  byId("narration").textContent = frame.narration;
  for (const id of ["listing", "growth"]) putAway(byId(id), !searching);
  showBoard(frame);
  showFacts(frame);
  showWork(frame.work);
  showFound(chapter.search, frame.counters?.solutions ?? 0);

  showChapter(walk, position);
  byId("solution").disabled = walk.nextSolution(position) === undefined;

  showCode(searching ? frame.approach : null, frame.cue);
  if (searching) drawTree(byId("tree"), chapter.search, Math.min(step, chapter.search.length - 1));
  return frame;
}
