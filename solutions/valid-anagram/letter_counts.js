// Count each letter up for s and down for t. Anagrams leave only zeros.

/**
 * @param {string} s
 * @param {string} t
 * @return {boolean}
 */
var isAnagram = function (s, t) {
  const codeOfA = "a".charCodeAt(0);
  const surplus = new Array(26).fill(0);
  for (let at = 0; at < s.length; at++) surplus[s.charCodeAt(at) - codeOfA]++;
  for (let at = 0; at < t.length; at++) surplus[t.charCodeAt(at) - codeOfA]--;
  return surplus.every((count) => count === 0);
};
