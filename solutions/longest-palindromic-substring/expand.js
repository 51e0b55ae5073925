// Every palindrome grows from its centre, which is a character or the gap
// after one. Grow each as far as it goes, and keep the longest.

/**
 * @param {string} s
 * @return {string}
 */
var longestPalindrome = function (s) {
  let [start, length] = [0, 0];
  const grow = (left, right) => {
    while (left >= 0 && right < s.length && s[left] === s[right]) {
      left--;
      right++;
    }
    // Both pointers have gone one place too far.
    if (right - left - 1 > length) {
      start = left + 1;
      length = right - left - 1;
    }
  };

  for (let centre = 0; centre < s.length; centre++) {
    grow(centre, centre);
    grow(centre, centre + 1);
  }
  return s.slice(start, start + length);
};
