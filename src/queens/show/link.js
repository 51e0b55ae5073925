// Keeps the current step in the address, as in #n=8&step=184&lang=python.

/** Browsers refuse an address that changes too often, so after a burst it changes at this pace. */
const LINK_INTERVAL_MS = 400;
const LINK_BURST = 15;

/** @typedef {{ n: number, step: number | null, language: string }} Link */

/** `due` is the earliest time of the next change. @type {{ due: number, waiting: boolean }} */
const linkPace = { due: -Infinity, waiting: false };

/** Whatever is missing or makes no sense is as the page was written. @param {string} hash @returns {Link} */
function readLink(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  /** @param {string} name */
  const whole = (name) => (/^\d+$/.test(fields.get(name) ?? "") ? Number(fields.get(name)) : null);
  return {
    n: DATA.walks[whole("n") - 1] ? whole("n") : DATA.start.n,
    step: whole("step"),
    language: DATA.languages.find(({ id }) => id === fields.get("lang"))?.id ?? DATA.start.language,
  };
}

/** The position that the page opens at if no step is named. */
const firstPosition = () => player.walk.chapters.find(({ approach }) => approach === DATA.start.approach).start;

/** @param {string} address */
function followLink(address) {
  const { n, step, language } = readLink(new URL(address).hash);
  byId("language").value = language;
  loadCode(language);
  load(n, 1);
  pauseAt(step === null ? firstPosition() : step - 1);
}

function writeLink() {
  const [n, language] = [Number(byId("n").value), byId("language").value];
  // An untouched page keeps its plain address, so that a file written again opens as it says.
  if (!location.hash && n === DATA.start.n && language === DATA.start.language && player.position === firstPosition()) return;
  history.replaceState(null, "", `#n=${n}&step=${player.position + 1}&lang=${language}`);
}

function keepLink() {
  if (linkPace.waiting) return;
  const now = performance.now();
  linkPace.due = Math.max(linkPace.due, now - LINK_BURST * LINK_INTERVAL_MS) + LINK_INTERVAL_MS;
  linkPace.waiting = true;
  setTimeout(() => ((linkPace.waiting = false), writeLink()), Math.max(linkPace.due - now, 0));
}
