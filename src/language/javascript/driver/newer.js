// Notices when a solution reaches for a built-in method that this Node does not have yet. An error
// alone cannot tell: it does not say whether `a` in "a.union is not a function" was a set.
"use strict";

const { getPrototypeOf, defineProperty } = Object;
const HIDDEN_PROTOTYPES = {
  Iterator: getPrototypeOf(getPrototypeOf([].values())),
  TypedArray: getPrototypeOf(Int8Array.prototype),
};
/** @type {{ owner: string, name: string } | undefined} */
let missed;

/** The method stays undefined, so a file can still test for it and supply its own. */
function watch(/** @type {string} */ owner, /** @type {string} */ name) {
  const [type, part] = owner.split(".");
  const holder = part ? (HIDDEN_PROTOTYPES[type] ?? globalThis[type].prototype) : globalThis[type];
  if (holder === globalThis || name in holder) return;
  defineProperty(holder, name, {
    configurable: true,
    get: () => void (missed = { owner, name }),
    set(value) {
      defineProperty(this, name, { value, writable: true, configurable: true, enumerable: this !== holder });
    },
  });
}

for (const [owner, name] of require("./newer.json")) watch(owner, name);

/** `message`, with the full name of the missing method if that is what it is about. */
module.exports = (/** @type {string} */ message) => {
  const signs = missed && new RegExp(`\\b${missed.name} is not a function|reading '(call|apply|bind)'`);
  return signs?.test(message) ? `${message} (${missed.owner}.${missed.name})` : message;
};
