// Fills in the controls, connects them, and shows the first frame.

/** @type {Partial<Page>} */
const WALKTHROUGH = {
  show(position, isNext) {
    // Only a single step is animated; a jump should simply be there.
    byId("board").classList.toggle("stepping", isNext);
    const { narration, cue } = show(player.walk, position);
    return { duration: narration.length * MS_PER_CHARACTER, topSpeed: cue ? Infinity : MAX_READING_SPEED };
  },
  keys: { n: nextSolution },
  link: () => ({ n: byId("n").value, step: player.position + 1, lang: byId("language").value }),
  isUntouched: () => Number(byId("n").value) === DATA.start.n && byId("language").value === DATA.start.language && player.position === firstPosition(),
  follow: openLink,
};

function fillControls() {
  fillMenu("n", DATA.walks.map((_, at) => [at + 1, at + 1]));
  fillMenu("language", DATA.languages.map(({ id, title }) => [id, title]));
}

function connectControls() {
  byId("solution").onclick = nextSolution;
  byId("n").onchange = () => load(Number(byId("n").value), currentChapter().number);
  byId("language").onchange = () => (loadCode(byId("language").value), redraw(), keepLink());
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
startWalkthrough(DATA.walks[0], WALKTHROUGH);
warmUp();
