// A window costs its length less the count of its commonest letter. Only a new
// highest count can afford a longer one, so until then the window just slides.

/**
 * @param {string} s
 * @param {number} k
 * @return {number}
 */
var characterReplacement = function (s, k) {
  const capitalA = "A".charCodeAt(0);
  const counts = new Array(26).fill(0);
  let left = 0;
  let highest = 0;
  for (let right = 0; right < s.length; right++) {
    highest = Math.max(highest, ++counts[s.charCodeAt(right) - capitalA]);
    if (right - left + 1 - highest > k) {
      counts[s.charCodeAt(left) - capitalA]--;
      left++;
    }
  }
  return s.length - left;
};
