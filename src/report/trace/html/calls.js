// The tree of calls. Only the rows in view exist, so that a seek costs the same in any trace.

/** A tree of no more calls than this starts unfolded. */
const SMALL_TREE = 60;
const SIGNS = { wrong: "✗", stop: "✗", cut: "…", repeat: "=" };

/** `chosen` holds the folds made by hand, and `listed` the calls that no fold hides. @type {{ chosen: Map<number, boolean>, listed: number[], current: number }} */
const outline = { chosen: new Map(), listed: [], current: 0 };

const rowHeight = () => parseFloat(getComputedStyle(byId("rows")).lineHeight);
/** How many calls were made inside it. @param {number} id */
const sizeOf = (id) => DATA.calls[id].end - id - 1;
/** @param {number} id @param {number} inner */
const holds = (id, inner) => id <= inner && inner < DATA.calls[id].end;

/** @param {number} id */
function isUnfolded(id) {
  const leadsToMark = () => DATA.marks.some(({ call }) => call !== id && holds(id, call));
  return outline.chosen.get(id) ?? (DATA.calls.length <= SMALL_TREE || holds(id, outline.current) || leadsToMark());
}

function listCalls() {
  outline.listed = [];
  for (let id = 0; id < DATA.calls.length; id = isUnfolded(id) ? id + 1 : DATA.calls[id].end) outline.listed.push(id);
  byId("rows").style.height = `${outline.listed.length * rowHeight()}px`;
}

/** The current call's row, or that of the fold which hides it. */
const currentRow = () => outline.listed.findLastIndex((id) => id <= outline.current);

/** @param {number} id @param {number} hiddenLevels those left of the panel */
function makeRow(id, hiddenLevels) {
  const { label, result, depth, first, isRepeat } = DATA.calls[id];
  const kind = DATA.marks.find(({ call, kind }) => call === id && kind !== "repeat")?.kind ?? (isRepeat ? "repeat" : "");
  const [size, unfolded] = [sizeOf(id), isUnfolded(id)];
  const row = make("div", `call ${first > player.position ? "ahead" : holds(id, outline.current) ? "open" : ""}`,
    make("span", `sign ${kind}`, SIGNS[kind] ?? ""),
    hiddenLevels ? aside(`${grouped(depth + 1)} `) : "",
    make("span", "guides"),
    make("span", "fold", size ? (unfolded ? "▾" : "▸") : ""),
    make("span", "", label, result ? ` → ${result}` : ""),
    size && !unfolded ? aside(`  +${grouped(size)}`) : "");
  row.style.setProperty("--depth", Math.max(depth - hiddenLevels, 0));
  return Object.assign(row, { id: `call-${id}`, role: "treeitem", ariaLevel: depth + 1, ariaExpanded: size ? unfolded : null, call: id });
}

function drawRows() {
  const [panel, height, selected] = [byId("calls"), rowHeight(), currentRow()];
  const first = Math.floor(panel.scrollTop / height);
  const ids = outline.listed.slice(first, first + Math.ceil(panel.clientHeight / height) + 1);
  // A deep call would be indented out of sight, so the tree slides left and its rows say their depth.
  const depths = ids.map((id) => DATA.calls[id].depth);
  const deepest = ids.includes(outline.listed[selected]) ? DATA.calls[outline.listed[selected]].depth : Math.max(...depths);
  const hiddenLevels = Math.max(deepest - Math.floor(panel.clientWidth / 45), 0);
  byId("rows").replaceChildren(...ids.map((id, at) => {
    const row = Object.assign(makeRow(id, hiddenLevels), { ariaSelected: first + at === selected });
    row.style.top = `${(first + at) * height}px`;
    return row;
  }));
  panel.setAttribute("aria-activedescendant", `call-${outline.listed[selected]}`);
}

/** @param {number} id the current call */
function showCalls(id) {
  outline.current = id;
  listCalls();
  const [panel, height] = [byId("calls"), rowHeight()];
  // The row below the current one stays in view too.
  const [top, room] = [currentRow() * height, Math.max(panel.clientHeight - 2 * height, 0)];
  if (top < panel.scrollTop || top > panel.scrollTop + room) panel.scrollTop = top - room / 2;
  drawRows();
}

/** @param {number} id */
function toggleFold(id) {
  outline.chosen.set(id, !isUnfolded(id));
  listCalls();
  drawRows();
}

/** @param {number} rows down the tree */
const moveInTree = (rows) => pauseAt(DATA.calls[outline.listed[currentRow() + rows]]?.first ?? player.position);

function listenToCalls() {
  const panel = byId("calls");
  panel.onscroll = drawRows;
  panel.onclick = ({ target }) => {
    const row = target.closest(".call");
    if (!row) return;
    if (target.matches(".fold") && sizeOf(row.call)) toggleFold(row.call);
    else pauseAt(DATA.calls[row.call].first);
  };
  panel.onkeydown = (event) => {
    const rows = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!rows) return;
    event.preventDefault();
    moveInTree(rows);
  };
}
