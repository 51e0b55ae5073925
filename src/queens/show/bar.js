// Clicking and dragging the seek bar.

/** How far, in pixels, a press may miss its aim, or slip before it is a drag. */
const REACH = { mouse: 6, finger: 12 };

/** @param {HTMLElement} bar */
function listenToBar(bar) {
  /** @param {PointerEvent} event */
  const reach = (event) => (event.pointerType === "mouse" ? REACH.mouse : REACH.finger);
  /** @param {PointerEvent} event */
  const under = (event) => player.walk.positionAt((event.clientX - bar.getBoundingClientRect().left) / bar.clientWidth);
  /** Where the press was, until it becomes a drag. @type {number | null} */
  let pressedAt = null;

  bar.onpointerdown = (event) => {
    bar.setPointerCapture(event.pointerId);
    pressedAt = event.clientX;
    // A pixel can span hundreds of steps, so no one could hit a chapter's first unaided.
    const near = [...bar.children].findIndex((part) => Math.abs(part.getBoundingClientRect().left - event.clientX) <= reach(event));
    pauseAt(player.walk.chapters[near]?.start ?? under(event));
  };
  bar.onpointermove = (event) => {
    if (!bar.hasPointerCapture(event.pointerId)) return;
    if (pressedAt !== null && Math.abs(event.clientX - pressedAt) <= reach(event)) return;
    pressedAt = null;
    pauseAt(under(event));
  };
}
