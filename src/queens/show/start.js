// Fills in the controls, connects them, and shows the first frame.

const redraw = () => show(player.walk, player.position);

function fillControls() {
  /** @param {string} id @param {[string | number, string | number][]} choices */
  const fill = (id, choices) => byId(id).append(...choices.map(([value, title]) => new Option(title, value)));
  fill("n", DATA.walks.map((_, at) => [at + 1, at + 1]));
  fill("language", DATA.languages.map(({ id, title }) => [id, title]));
  fill("chapters", DATA.walks[0].map(({ title }, at) => [at + 1, `${at + 1} · ${title}`]));
  fill("speed", SPEEDS.map((speed) => [speed, `${speed}×`]));
  byId("speed").value = 1;
  DATA.walks[0].forEach(({ title, weight }, at) => {
    const style = `flex: ${weight}`;
    const button = Object.assign(make("button", "", `${at + 1} ${title}`), { onclick: () => openChapter(at + 1) });
    byId("bar").append(Object.assign(make("div", ""), { title, style }));
    byId("contents").append(Object.assign(make("li", "", button), { style }));
  });
}

function connectControls() {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const switchTheme = () => {
    const { style } = document.documentElement;
    style.colorScheme = (style.colorScheme ? style.colorScheme === "dark" : prefersDark.matches) ? "light" : "dark";
    redraw();
  };
  const buttons = { play: togglePlay, back: KEYS.ArrowLeft, forward: KEYS.ArrowRight, solution: nextSolution, ask: KEYS["?"], theme: switchTheme };
  for (const [id, action] of Object.entries(buttons)) byId(id).onclick = action;
  byId("n").onchange = () => load(Number(byId("n").value), currentChapter().number);
  byId("chapters").onchange = () => openChapter(Number(byId("chapters").value));
  byId("speed").onchange = () => seek(player.position);
  byId("language").onchange = () => (loadCode(byId("language").value), redraw(), keepLink());
  prefersDark.onchange = matchMedia("(forced-colors: active)").onchange = window.onresize = redraw;
  // By now a playing walk may have written its own step over the new address.
  window.onhashchange = (event) => followLink(event.newURL);
  byId("speak").disabled = !("speechSynthesis" in window);
  byId("speak").checked = false;
  byId("speak").onchange = () => (speechSynthesis.cancel(), seek(player.position));
  listenToKeys();
  listenToBar(byId("bar"));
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
followLink(location.href);
warmUp();
