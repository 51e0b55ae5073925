// The seek bar: what it says, its keys, and clicking and dragging it.

/** How far, in pixels, a press may miss its aim, or slip before it is a drag. */
const REACH = { mouse: 6, finger: 12 };

/** @param {number} position @param {string} part what a screen reader says first */
function showPosition(position, part) {
  const place = `step ${grouped(position + 1)} of ${grouped(player.walk.length)}`;
  byId("position").textContent = place;
  Object.assign(byId("bar"), { ariaValueNow: position + 1, ariaValueMax: player.walk.length, ariaValueText: `${part}, ${place}` });
}

/** @param {HTMLElement} bar */
function listenToBar(bar) {
  /** @param {PointerEvent} event */
  const reach = (event) => (event.pointerType === "mouse" ? REACH.mouse : REACH.finger);
  /** @param {PointerEvent} event */
  const under = (event) => player.walk.positionAt((event.clientX - bar.getBoundingClientRect().left) / bar.clientWidth);
  /** Where the press was, until it becomes a drag. @type {number | null} */
  let pressedAt = null;

  // As on any slider. The other arrows, Home and End work wherever the focus is.
  bar.onkeydown = (event) => {
    const leap = Math.max(Math.round(player.walk.length / 10), 2);
    const steps = { ArrowUp: 1, ArrowDown: -1, PageUp: leap, PageDown: -leap }[event.key];
    if (!steps || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    pauseAt(player.position + steps);
  };
  bar.onpointerdown = (event) => {
    bar.setPointerCapture(event.pointerId);
    pressedAt = event.clientX;
    // A pixel can span hundreds of steps, so no one could hit a landmark unaided.
    const miss = ([part]) => Math.abs(part.getBoundingClientRect().left - event.clientX);
    const [nearest] = player.page.landmarks().filter((it) => miss(it) <= reach(event)).sort((a, b) => miss(a) - miss(b));
    pauseAt(nearest?.[1] ?? under(event));
  };
  bar.onpointermove = (event) => {
    if (!bar.hasPointerCapture(event.pointerId)) return;
    if (pressedAt !== null && Math.abs(event.clientX - pressedAt) <= reach(event)) return;
    pressedAt = null;
    pauseAt(under(event));
  };
}
