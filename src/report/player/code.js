// Source code, with the current line marked.

/** @param {[string, string][][]} lines each in pieces, with their kinds */
function makeCode(lines) {
  const code = make("pre", "");
  lines.forEach((line, at) => {
    // The indentation stands apart, so that a phone can narrow it and a wrapped line can hang from it.
    const indent = (line[0]?.[1] ?? "").match(/^\s*/)[0].replaceAll("\t", "    ");
    const pieces = line.map(([token, text], piece) => [token, piece ? text : text.trimStart()]);
    const element = make("div", "", make("span", "indent", indent));
    for (const [token, text] of pieces) element.append(token === "plain" ? text : make("span", token, text));
    element.style.setProperty("--indent", indent.length);
    element.dataset.line = at + 1;
    code.append(element);
  });
  return code;
}

/** @param {HTMLElement} code @param {number} number from 1 */
function markLine(code, number) {
  byId("code").querySelector(".here")?.classList.remove("here");
  // In `kata web`, the editor beside this page follows.
  if (parent !== window) parent.postMessage({ line: number }, "*");
  const line = code.children[number - 1];
  if (!line) return;
  line.classList.add("here");
  const top = line.offsetTop - code.scrollTop;
  const room = code.clientHeight - line.offsetHeight;
  if (top < 0.15 * room || top > 0.85 * room) code.scrollTop = line.offsetTop - room / 2;
}
