// Each palindrome has one centre: a letter, or the gap after one. Moving out
// from a centre, every matching pair is one more palindrome.

/**
 * @param {string} s
 * @return {number}
 */
var countSubstrings = function (s) {
  let count = 0;
  const countAround = (left, right) => {
    while (left >= 0 && right < s.length && s[left] === s[right]) {
      count++;
      left--;
      right++;
    }
  };

  for (let centre = 0; centre < s.length; centre++) {
    countAround(centre, centre);
    countAround(centre, centre + 1);
  }
  return count;
};
