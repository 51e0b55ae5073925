// Playing and seeking.

/**
 * @typedef {object} Walk The steps that are played.
 * @property {number} length
 * @property {(position: number, steps: number) => number} advance Where playing goes, up to `steps` on.
 * @property {(share: number) => number} positionAt The step at a share of the bar, from 0 to 1.
 *
 * @typedef {object} Page What a page supplies, besides `player.walk`.
 * @property {(position: number, isNext: boolean) => { duration: number, topSpeed: number }} show Draws a step, and says for how long at 1×.
 * @property {Record<string, () => void>} keys Its own.
 * @property {() => [Element, number][]} landmarks Parts of the bar that start at a step worth opening.
 * @property {() => Record<string, string | number>} link The fields of the address.
 * @property {() => boolean} isUntouched
 * @property {(fields: URLSearchParams) => void} follow Opens an address.
 * @property {(speed: number, done: () => void, failed: () => void) => boolean} [speak] True if speech now sets the pace.
 * @property {() => void} [hush]
 * @property {number} [topSpeed] The highest that is offered.
 */

const SPEEDS = [0.5, 1, 2, 4, 16, 64, 256, 2048];
const MIN_TICK_MS = 30;

/** @type {{ page: Page, walk: Walk, position: number, playing: boolean, timer: number, turn: number }} */
const player = { page: null, walk: null, position: 0, playing: false, timer: 0, turn: 0 };

/** @param {number} position */
function seek(position) {
  const isNext = Math.abs(position - player.position) === 1;
  player.position = Math.min(Math.max(position, 0), player.walk.length - 1);
  if (player.position === player.walk.length - 1) player.playing = false;
  const { duration, topSpeed } = player.page.show(player.position, isNext);
  keepLink();
  byId("play").textContent = player.playing ? "Pause" : "Play";
  // A screen reader would drown in a playing walk.
  byId("narration").ariaLive = player.playing ? "off" : "polite";

  clearTimeout(player.timer);
  const turn = ++player.turn;
  const speed = Math.min(Number(byId("speed").value), topSpeed);
  const pause = duration / speed;
  const advance = () => turn === player.turn && player.playing && seek(player.walk.advance(player.position, Math.ceil(MIN_TICK_MS / pause)));
  const wait = () => turn === player.turn && player.playing && (player.timer = setTimeout(advance, Math.max(pause, MIN_TICK_MS)));
  if (!player.page.speak?.(speed, advance, wait)) wait();
}

const redraw = () => player.page.show(player.position, false);

/** @param {number} position */
function pauseAt(position) {
  player.playing = false;
  seek(position);
}

function togglePlay() {
  player.playing = !player.playing;
  seek(player.playing && player.position === player.walk.length - 1 ? 0 : player.position);
  if (!player.playing) player.page.hush?.();
}

/** @param {number} by */
function changeSpeed(by) {
  const menu = byId("speed");
  menu.selectedIndex = Math.min(Math.max(menu.selectedIndex + by, 0), menu.length - 1);
  seek(player.position);
}
