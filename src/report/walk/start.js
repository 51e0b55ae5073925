// Fills in the controls, connects them, and shows the first frame.

/** @type {Page} */
const WALKTHROUGH = {
  show(position, isNext) {
    // Only a single step is animated; a jump should simply be there.
    byId("board").classList.toggle("stepping", isNext);
    const { narration, cue } = show(player.walk, position);
    return { duration: narration.length * MS_PER_CHARACTER, topSpeed: cue ? Infinity : MAX_READING_SPEED };
  },
  keys: {
    "[": () => openChapter(currentChapter().number - (currentChapter().start === player.position ? 1 : 0)),
    "]": () => openChapter(currentChapter().number + 1),
    n: nextSolution,
    ...Object.fromEntries(range(7).map((at) => [at + 1, () => openChapter(at + 1)])),
  },
  landmarks: () => player.walk.chapters.map(({ start }, at) => [byId("bar").children[at], start]),
  link: () => ({ n: byId("n").value, step: player.position + 1, lang: byId("language").value }),
  isUntouched: () => Number(byId("n").value) === DATA.start.n && byId("language").value === DATA.start.language && player.position === firstPosition(),
  follow: openLink,
  speak,
  hush,
};

function fillControls() {
  fillMenu("n", DATA.walks.map((_, at) => [at + 1, at + 1]));
  fillMenu("language", DATA.languages.map(({ id, title }) => [id, title]));
  fillMenu("chapters", DATA.walks[0].map(({ title }, at) => [at + 1, `${at + 1} · ${title}`]));
  DATA.walks[0].forEach(({ title, weight }, at) => {
    const style = `flex: ${weight}`;
    const button = Object.assign(make("button", "", `${at + 1} ${title}`), { onclick: () => openChapter(at + 1) });
    byId("bar").append(Object.assign(make("div", ""), { title, style }));
    byId("contents").append(Object.assign(make("li", "", button), { style }));
  });
}

function connectControls() {
  byId("solution").onclick = nextSolution;
  byId("n").onchange = () => load(Number(byId("n").value), currentChapter().number);
  byId("chapters").onchange = () => openChapter(Number(byId("chapters").value));
  byId("language").onchange = () => (loadCode(byId("language").value), redraw(), keepLink());
  byId("speak").disabled = !("speechSynthesis" in window);
  byId("speak").checked = false;
  byId("speak").onchange = () => (speechSynthesis.cancel(), seek(player.position));
}

/** The first use of each font and picture costs more than a frame, so it happens before the first paint. */
function warmUp() {
  for (const { start, length } of player.walk.chapters) {
    for (const position of [start, start + Math.floor(length / 2), start + length - 1]) {
      show(player.walk, position);
      byId("board").getBoundingClientRect();
    }
  }
  redraw();
}

fillControls();
connectControls();
startPlayer(WALKTHROUGH);
warmUp();
