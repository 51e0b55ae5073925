// Playing and seeking.

const SPEEDS = [0.5, 1, 2, 4, 16, 64, 256, 2048];
const MS_PER_CHARACTER = 45;
const MIN_TICK_MS = 30;
/** Above this speed, neither a reader nor speech could keep up, so only the search goes faster. */
const MAX_READING_SPEED = 2;

const player = { walk: null, position: 0, playing: false, timer: 0, turn: 0 };

/** @param {number} position */
function seek(position) {
  // Only a single step is animated; a jump should simply be there.
  byId("board").classList.toggle("stepping", Math.abs(position - player.position) === 1);
  player.position = Math.min(Math.max(position, 0), player.walk.length - 1);
  if (player.position === player.walk.length - 1) player.playing = false;
  const { narration, cue } = show(player.walk, player.position);
  keepLink();
  byId("play").textContent = player.playing ? "Pause" : "Play";
  // A screen reader would drown in a playing walk.
  byId("narration").ariaLive = player.playing ? "off" : "polite";

  clearTimeout(player.timer);
  const turn = ++player.turn;
  const speed = Math.min(Number(byId("speed").value), cue ? Infinity : MAX_READING_SPEED);
  const pause = (narration.length * MS_PER_CHARACTER) / speed;
  const advance = () => turn === player.turn && player.playing && seek(player.walk.advance(player.position, Math.ceil(MIN_TICK_MS / pause)));
  const wait = () => turn === player.turn && player.playing && (player.timer = setTimeout(advance, Math.max(pause, MIN_TICK_MS)));
  if (!byId("speak").checked) return wait();
  speechSynthesis.cancel();
  if (speed > MAX_READING_SPEED) return wait();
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
