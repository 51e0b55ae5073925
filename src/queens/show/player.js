// Playing, seeking, and the controls.

const SPEEDS = [0.5, 1, 2, 4, 16, 64, 256, 2048];
const MS_PER_CHARACTER = 45;
const MIN_TICK_MS = 30;
/** Above this speed, speech could not keep up. */
const MAX_SPOKEN_SPEED = 2;

const player = { walk: null, position: 0, playing: false, timer: 0, turn: 0 };

/** @param {number} position */
function seek(position) {
  // Only a single step is animated; a jump should simply be there.
  byId("board").classList.toggle("stepping", Math.abs(position - player.position) === 1);
  player.position = Math.min(Math.max(position, 0), player.walk.length - 1);
  if (player.position === player.walk.length - 1) player.playing = false;
  const { narration } = show(player.walk, player.position);
  byId("play").textContent = player.playing ? "Pause" : "Play";
  // A screen reader would drown in a playing walk.
  byId("narration").ariaLive = player.playing ? "off" : "polite";

  clearTimeout(player.timer);
  const turn = ++player.turn;
  const speed = Number(byId("speed").value);
  const pause = (narration.length * MS_PER_CHARACTER) / speed;
  const advance = () => turn === player.turn && player.playing && seek(player.position + Math.ceil(MIN_TICK_MS / pause));
  const wait = () => turn === player.turn && player.playing && (player.timer = setTimeout(advance, Math.max(pause, MIN_TICK_MS)));
  if (!byId("speak").checked) return wait();
  speechSynthesis.cancel();
  if (speed > MAX_SPOKEN_SPEED) return wait();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(spoken(narration)), {
    lang: "en", rate: speed, onend: advance, onerror: wait,
    // A voice that is not local would send the text over the network.
    voice: speechSynthesis.getVoices().find((voice) => voice.localService && voice.lang.startsWith("en")) ?? null,
  }));
}

/** @param {string} text */
function spoken(text) {
  const words = [[/O\(([^)]*)\)/g, "order $1"], [/n!/g, "n factorial"], [/−/g, " minus "], [/·/g, " times "], [/×/g, " by "], [/²/g, " squared"], [/[[\]]/g, " "]];
  return words.reduce((said, [sign, word]) => said.replace(sign, word), text);
}

/** @param {number} position */
function pauseAt(position) {
  player.playing = false;
  seek(position);
}

function togglePlay() {
  player.playing = !player.playing;
  seek(player.playing && player.position === player.walk.length - 1 ? 0 : player.position);
  if (!player.playing && byId("speak").checked) speechSynthesis.cancel();
}

const currentChapter = () => player.walk.locate(player.position).chapter;
/** @param {number} number from 1 */
const openChapter = (number) => seek(player.walk.chapters[number - 1]?.start ?? player.position);
const nextSolution = () => pauseAt(player.walk.nextSolution(player.position) ?? player.position);

/** @param {number} by */
function changeSpeed(by) {
  const menu = byId("speed");
  menu.selectedIndex = Math.min(Math.max(menu.selectedIndex + by, 0), SPEEDS.length - 1);
  seek(player.position);
}

/** @param {number} n @param {number} chapter */
function load(n, chapter) {
  byId("n").value = n;
  player.walk = new Walk(n);
  openChapter(chapter);
}

const KEYS = {
  " ": togglePlay,
  ArrowLeft: () => pauseAt(player.position - 1),
  ArrowRight: () => pauseAt(player.position + 1),
  Home: () => pauseAt(0),
  End: () => pauseAt(Infinity),
  "[": () => openChapter(currentChapter().number - (currentChapter().start === player.position ? 1 : 0)),
  "]": () => openChapter(currentChapter().number + 1),
  n: nextSolution,
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  "?": () => byId("help").showModal(),
  q: () => pauseAt(player.position),
  ...Object.fromEntries(range(7).map((at) => [at + 1, () => openChapter(at + 1)])),
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const ownsKey = event.target.matches("select") || (event.key === " " && event.target.matches("button, input"));
  if (ownsKey || event.ctrlKey || event.metaKey || event.altKey || byId("help").open || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
}

function setUp() {
  const fill = (id, choices, chosen) => byId(id).append(...choices.map(([value, title]) => new Option(title, value, false, value === chosen)));
  fill("n", DATA.walks.map((_, at) => [at + 1, at + 1]), DATA.start.n);
  fill("language", DATA.languages.map(({ id, title }) => [id, title]), DATA.start.language);
  fill("speed", SPEEDS.map((speed) => [speed, `${speed}×`]), 1);
  DATA.walks[0].forEach(({ title, weight }, at) => {
    byId("bar").append(Object.assign(make("div", ""), { title, style: `flex: ${weight}` }));
    byId("contents").append(make("li", "", Object.assign(make("button", "", title), { onclick: () => openChapter(at + 1) })));
  });

  const redraw = () => show(player.walk, player.position);
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const switchTheme = () => {
    const { style } = document.documentElement;
    style.colorScheme = (style.colorScheme ? style.colorScheme === "dark" : prefersDark.matches) ? "light" : "dark";
    redraw();
  };
  const buttons = { play: togglePlay, back: KEYS.ArrowLeft, forward: KEYS.ArrowRight, solution: nextSolution, ask: KEYS["?"], theme: switchTheme };
  for (const [id, action] of Object.entries(buttons)) byId(id).onclick = action;
  byId("n").onchange = () => load(Number(byId("n").value), currentChapter().number);
  byId("speed").onchange = () => seek(player.position);
  byId("language").onchange = () => (loadCode(byId("language").value), redraw());
  prefersDark.onchange = window.onresize = redraw;
  byId("speak").disabled = !("speechSynthesis" in window);
  byId("speak").checked = false;
  byId("speak").onchange = () => (speechSynthesis.cancel(), seek(player.position));
  document.onkeydown = onKey;
  // After a click, space should still mean play, and not that button again.
  document.onclick = (event) => event.detail > 0 && event.target.closest("button, input")?.blur();

  const bar = byId("bar");
  const drag = (event) => pauseAt(player.walk.positionAt((event.clientX - bar.getBoundingClientRect().left) / bar.clientWidth));
  bar.onpointerdown = (event) => (bar.setPointerCapture(event.pointerId), drag(event));
  bar.onpointermove = (event) => bar.hasPointerCapture(event.pointerId) && drag(event);

  loadCode(DATA.start.language);
  load(DATA.start.n, 1 + (DATA.start.approach ? DATA.walks[0].findIndex(({ approach }) => approach === DATA.start.approach) : 0));
  // The first use of each font and picture costs more than a frame, so it happens before the first paint.
  for (const { start, length } of player.walk.chapters) {
    for (const position of [start, start + Math.floor(length / 2), start + length - 1]) {
      show(player.walk, position);
      byId("board").getBoundingClientRect();
    }
  }
  redraw();
}

setUp();
