// Each string follows its length and a #. The reader passes over the text by
// counting, so nothing in it can be taken for a mark.
function encode(strs: string[]): string {
  return strs.map((text) => `${text.length}#${text}`).join("");
}

function decode(s: string): string[] {
  const strs: string[] = [];
  let at = 0;
  while (at < s.length) {
    const mark = s.indexOf("#", at);
    const end = mark + 1 + Number(s.slice(at, mark));
    strs.push(s.slice(mark + 1, end));
    at = end;
  }
  return strs;
}
