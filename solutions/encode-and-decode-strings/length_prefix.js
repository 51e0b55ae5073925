// Each string follows its length and a #. The reader passes over the text by
// counting, so nothing in it can be taken for a mark.

/**
 * @param {string[]} strs
 * @return {string}
 */
var encode = function (strs) {
  return strs.map((text) => `${text.length}#${text}`).join("");
};

/**
 * @param {string} s
 * @return {string[]}
 */
var decode = function (s) {
  const strs = [];
  let at = 0;
  while (at < s.length) {
    const mark = s.indexOf("#", at);
    const end = mark + 1 + Number(s.slice(at, mark));
    strs.push(s.slice(mark + 1, end));
    at = end;
  }
  return strs;
};
