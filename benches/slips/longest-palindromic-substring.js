var longestPalindrome = function (s) {
  const expand = (left, right) => {
    while (left >= 0 && right < s.length && s[left] === s[right]) {
      left--;
      right++;
    }
    return s.slice(left + 1, right + 1);
  };

  let longest = "";
  for (let i = 0; i < s.length; i++) {
    const odd = expand(i, i);
    const even = expand(i, i + 1);
    if (odd.length > longest.length) longest = odd;
    if (even.length > longest.length) longest = even;
  }
  return longest;
};
