// The pictures. All of a picture's frames lie on top of each other, and one is seen. So its place is
// as large as it ever needs, and nothing jumps.

/**
 * Sizes of type to try, in pixels: with every row whole; then breaking those that lose little by it; then any.
 * @type {Record<string, [string, number, number][]>}
 */
const SIZES = {
  wide: [["whole", 30, 22], ["loose", 24, 14], ["broken", 16, 12]],
  narrow: [["whole", 21, 15], ["loose", 17, 11], ["broken", 12, 11]],
};
/** Longer cells take what they need, and their row may be broken at any size. */
const EVEN_CELL = 7;
const KINDS = ["stack", "queue", "deque", "heap", "set", "map"];
// There is more room here than in a trace's panel.
Object.assign(NODE, { level: 42, spread: 12 });

/** @typedef {{ name: string, drawing: Drawing, emphasis: Emphasis }} Picture */

/** The letters that a cell must have room for, with the names of pointers that meet under two cells. @param {Picture[]} all */
function cellWidth(all) {
  const texts = all.filter(({ drawing }) => drawing.form !== "plain").flatMap(({ drawing }) => [...drawing.cells, ...(drawing.column_labels ?? [])]);
  const meeting = (pointers = []) => pointers.flatMap(([one, at]) => pointers.filter(([, next]) => next === at + 1).map(([other]) => 0.32 * (one + other).length - 1));
  const names = all.flatMap(({ emphasis }) => meeting(emphasis.columns ?? emphasis.pointers));
  return [...texts.map((text) => text.length), ...names].reduce((most, it) => Math.max(most, it), 1);
}

/** The letters of the longest label of pointers. Under a row, each name has its own line. @param {Picture[]} all */
function labelWidth(all) {
  const texts = all.flatMap(({ drawing, emphasis }) => {
    const pointers = emphasis.columns ?? emphasis.pointers ?? [];
    const labels = pointers.map(([, at]) => namesAt(pointers, at));
    return labels.flatMap((names) => (["tree", "heap", "table", "graph"].includes(drawing.form) ? names.join(", ") : names));
  });
  return Math.max(0, ...texts.map((label) => label.length));
}

/** @param {Picture | undefined} picture @param {Picture[]} all that are ever in its place */
function makeLayer(picture, all) {
  const { name, drawing, emphasis } = picture ?? all[0];
  const isUnsaid = KINDS.includes(drawing.form) && !name.toLowerCase().includes(drawing.form);
  const caption = make("figcaption", "", name, " ", isUnsaid ? make("span", "kind", drawing.form) : "");
  if (!picture) return make("figure", "layer absent", make("figcaption", "", name));
  const others = all.filter((it) => it.name === name).map((it) => it.drawing);
  // The sentence says what a value was, where that matters.
  const parts = drawing.cells.length ? drawPicture(drawing, { ...emphasis, was: null }, others) : [make("span", "empty", "empty")];
  return make("figure", "layer", caption, make("div", "picture", ...parts));
}

/** @param {string[]} names of pictures that are never seen together */
function makePlace(names) {
  const frames = DATA.frames.map(({ pictures }) => pictures.find(({ name }) => names.includes(name)));
  const all = frames.filter(Boolean);
  const form = all.findLast(({ drawing }) => drawing.form !== "plain")?.drawing.form ?? "plain";
  const place = make("div", `place is-${form}`, ...frames.map((it) => makeLayer(it, all)));
  const letters = cellWidth(all);
  const hasPointers = all.some(({ emphasis }) => emphasis.pointers || emphasis.window);
  place.classList.toggle("has-pointers", hasPointers);
  // Over a list that nothing points into, indices would only be taken for values.
  place.classList.toggle("unnumbered", !hasPointers && !all.some(({ drawing }) => drawing.column_labels));
  place.classList.toggle("labelled", all.some(({ drawing }) => drawing.column_labels));
  place.classList.toggle("even", letters <= EVEN_CELL);
  place.classList.toggle("taut", letters < EVEN_CELL - 2 && (hasPointers || form === "chain"));
  place.style.setProperty("--label", labelWidth(all));
  if (letters <= EVEN_CELL) place.style.setProperty("--letters", letters);
  return place;
}

function fillStage() {
  const places = DATA.cast.map(makePlace);
  const scalars = places.filter((it) => it.matches(".is-plain"));
  byId("pictures").append(...places.filter((it) => !scalars.includes(it)), make("div", "scalars", ...scalars));
  const signs = [["changed", "written"], ["read", "read or marked"], ["window", "window"]];
  const used = signs.filter(([sign]) => byId("pictures").querySelector(`.${sign}`));
  byId("legend").append(...used.map(([sign, words]) => make("span", `for-${sign}`, words)));
}

/** The window for which the pictures were sized. */
let fitted = "";

/** Makes the pictures as large as they can be without a scroll bar, and centres them. */
function fitStage() {
  const [page, stage, pictures] = [document.documentElement, byId("stage"), byId("pictures")];
  if (fitted === (fitted = `${page.clientWidth} ${page.clientHeight}`)) return;
  pictures.hidden = true;
  const height = page.scrollHeight;
  pictures.hidden = false;
  const fits = (rows, size) => {
    Object.assign(pictures, { className: rows, style: `font-size: ${size}px` });
    const isWhole = [...pictures.querySelectorAll(".picture")].every((it) => it.scrollWidth <= it.clientWidth + 1);
    return isWhole && page.scrollHeight <= height && stage.scrollHeight <= stage.clientHeight;
  };
  SIZES[stage.clientWidth < 480 ? "narrow" : "wide"].some(([rows, from, to]) => range(from - to + 1).some((less) => fits(rows, from - less)));
  const right = Math.max(0, ...[...pictures.querySelectorAll(".place")].map((it) => it.getBoundingClientRect().right));
  pictures.style.translate = `${Math.floor((byId("legend").getBoundingClientRect().right - right) / 2)}px`;
}

/** @param {number} position */
function showStage(position) {
  fitStage();
  for (const place of byId("pictures").querySelectorAll(".place")) {
    place.querySelector(".shown")?.classList.remove("shown");
    const layer = place.children[position];
    layer.classList.add("shown");
    // Of a picture that is too wide, the part that matters.
    const part = layer.querySelector(".changed") ?? layer.querySelector(".read, .pointer");
    if (!part) continue;
    const [outer, inner] = [layer.lastChild, part].map((it) => it.getBoundingClientRect());
    if (inner.right > outer.right || inner.left < outer.left) layer.lastChild.scrollLeft += inner.left - outer.left - outer.width / 2;
  }
}
