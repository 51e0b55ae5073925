// The keyboard, and which keys a focused control keeps for itself.

/** @type {Record<string, () => void>} */
const KEYS = {
  " ": togglePlay,
  ArrowLeft: () => pauseAt(player.position - 1),
  ArrowRight: () => pauseAt(player.position + 1),
  Home: () => pauseAt(0),
  End: () => pauseAt(Infinity),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  "?": () => byId("help").showModal(),
  q: () => pauseAt(player.position),
};

/** Whether a key is needed to work a control. @param {Element} control @param {string} key */
function needsKey(control, key) {
  if (control.matches("select")) return [" ", "ArrowLeft", "ArrowRight", "Home", "End"].includes(key);
  return key === " " && control.matches("button, input");
}

/** @param {Record<string, () => void>} keys */
function listenToKeys(keys) {
  // A control that was clicked has done its job: space should mean play, and not that control again.
  let clicked = false;
  document.onpointerdown = () => void (clicked = true);
  document.onchange = ({ target }) => void (clicked && target.matches("[data-takes-digits]") && target.blur());
  document.onkeydown = (event) => {
    const { key, target } = event;
    if (key === "Tab") clicked = false;
    if (event.ctrlKey || event.metaKey || event.altKey || byId("help").open || !keys[key]) return;
    if (/^\d$/.test(key) && target.matches("[data-takes-digits]")) return;
    if (needsKey(target, key)) {
      if (!clicked) return;
      target.blur();
    }
    event.preventDefault();
    keys[key]();
  };
}
