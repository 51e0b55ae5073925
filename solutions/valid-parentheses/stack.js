// Each opening bracket is owed its partner, and the latest is paid first.

/**
 * @param {string} s
 * @return {boolean}
 */
var isValid = function (s) {
  const partners = { "(": ")", "[": "]", "{": "}" };
  const owed = [];
  for (const bracket of s) {
    if (bracket in partners) owed.push(partners[bracket]);
    else if (owed.pop() !== bracket) return false;
  }
  return owed.length === 0;
};
