// Finding and making elements. Text only ever goes in as text.

/** @param {string} id */
const byId = (id) => document.getElementById(id);
/** @param {number} length @returns {number[]} */
const range = (length) => Array.from({ length }, (_, at) => at);
const grouped = new Intl.NumberFormat("en").format;

/** @param {string} tag @param {string} className @param {...(Node | string | number)} children */
function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** @param {string} id @param {[string | number, string | number][]} choices */
const fillMenu = (id, choices) => byId(id).append(...choices.map(([value, title]) => new Option(title, value)));
