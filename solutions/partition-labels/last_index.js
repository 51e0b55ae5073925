// A piece must reach the last copy of each of its letters. Cut as soon as the
// walk has caught up with the farthest of those.

/**
 * @param {string} s
 * @return {number[]}
 */
var partitionLabels = function (s) {
  const last = new Map();
  for (let at = 0; at < s.length; at++) last.set(s[at], at);
  const lengths = [];
  let start = 0;
  let end = 0;
  for (let at = 0; at < s.length; at++) {
    end = Math.max(end, last.get(s[at]) ?? at);
    if (at === end) {
      lengths.push(end - start + 1);
      start = end + 1;
    }
  }
  return lengths;
};
