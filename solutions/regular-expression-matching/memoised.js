// Does the rest of the pattern match the rest of the string? A starred symbol
// is skipped, or takes one letter and stays. Each pair of positions is decided
// only once.

/**
 * @param {string} s
 * @param {string} p
 * @return {boolean}
 */
var isMatch = function (s, p) {
  const memo = new Map();

  const matches = (at, place) => {
    if (place === p.length) return at === s.length;
    const key = at * p.length + place;
    const known = memo.get(key);
    if (known !== undefined) return known;
    const fits = at < s.length && (p[place] === s[at] || p[place] === ".");
    const result =
      p[place + 1] === "*"
        ? matches(at, place + 2) || (fits && matches(at + 1, place))
        : fits && matches(at + 1, place + 1);
    memo.set(key, result);
    return result;
  };

  return matches(0, 0);
};
