// Keeps the current step in the address, as in #step=184.

/** Browsers refuse an address that changes too often, so after a burst it changes at this pace. */
const LINK_INTERVAL_MS = 400;
const LINK_BURST = 15;

/** `due` is the earliest time of the next change. @type {{ due: number, waiting: boolean }} */
const linkPace = { due: -Infinity, waiting: false };

/** Null if it is missing or makes no sense. @param {URLSearchParams} fields @param {string} name */
const wholeField = (fields, name) => (/^\d+$/.test(fields.get(name) ?? "") ? Number(fields.get(name)) : null);

/** @param {string} address */
const followLink = (address) => player.page.follow(new URLSearchParams(new URL(address).hash.slice(1)));

function writeLink() {
  // An untouched page keeps its plain address, so that a file written again opens as it says.
  if (!location.hash && player.page.isUntouched()) return;
  history.replaceState(null, "", `#${new URLSearchParams(player.page.link())}`);
}

function keepLink() {
  if (linkPace.waiting) return;
  const now = performance.now();
  linkPace.due = Math.max(linkPace.due, now - LINK_BURST * LINK_INTERVAL_MS) + LINK_INTERVAL_MS;
  linkPace.waiting = true;
  setTimeout(() => ((linkPace.waiting = false), writeLink()), Math.max(linkPace.due - now, 0));
}
