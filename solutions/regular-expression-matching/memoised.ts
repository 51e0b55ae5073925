// Does the rest of the pattern match the rest of the string? A starred symbol
// is skipped, or takes one letter and stays. Each pair of positions is decided
// only once.
function isMatch(s: string, p: string): boolean {
  const memo = new Map<number, boolean>();

  const matches = (at: number, place: number): boolean => {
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
}
