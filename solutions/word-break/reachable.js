// A place is reached if whole words spell the string up to it. From each such
// place, every piece that is a word reaches another.

/**
 * @param {string} s
 * @param {string[]} wordDict
 * @return {boolean}
 */
var wordBreak = function (s, wordDict) {
  const words = new Set(wordDict);
  const longest = Math.max(...wordDict.map((word) => word.length));
  const isReached = new Array(s.length + 1).fill(false);
  isReached[0] = true;
  for (let start = 0; start < s.length; start++) {
    if (!isReached[start]) continue;
    const last = Math.min(start + longest, s.length);
    for (let end = start + 1; end <= last; end++) {
      if (words.has(s.slice(start, end))) isReached[end] = true;
    }
  }
  return isReached[s.length];
};
