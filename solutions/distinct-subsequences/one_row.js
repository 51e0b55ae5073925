// ways[k] counts the ways to spell the first k letters of t with the part of s
// read so far. Going backwards keeps one letter of s from being used twice.

/**
 * @param {string} s
 * @param {string} t
 * @return {number}
 */
var numDistinct = function (s, t) {
  // A count may be rounded, but only one that is no part of the answer.
  const ways = new Array(t.length + 1).fill(0);
  ways[0] = 1;
  for (const letter of s) {
    for (let at = t.length - 1; at >= 0; at--) {
      if (t[at] === letter) ways[at + 1] += ways[at];
    }
  }
  return ways[t.length];
};
