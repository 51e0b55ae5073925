// Read inwards from both ends, stepping over what does not count. Each turn
// takes one step, so one bounds check is enough.

/**
 * @param {string} s
 * @return {boolean}
 */
var isPalindrome = function (s) {
  const letterOrDigit = /[a-z0-9]/i;
  let left = 0;
  let right = s.length - 1;
  while (left < right) {
    if (!letterOrDigit.test(s[left])) {
      left++;
    } else if (!letterOrDigit.test(s[right])) {
      right--;
    } else if (s[left].toLowerCase() !== s[right].toLowerCase()) {
      return false;
    } else {
      left++;
      right--;
    }
  }
  return true;
};
