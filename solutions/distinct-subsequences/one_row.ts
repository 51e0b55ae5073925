// ways[k] counts the ways to spell the first k letters of t with the part of s
// read so far. Going backwards keeps one letter of s from being used twice.
function numDistinct(s: string, t: string): number {
  // A count may be rounded, but only one that is no part of the answer.
  const ways = new Array<number>(t.length + 1).fill(0);
  ways[0] = 1;
  for (const letter of s) {
    for (let at = t.length - 1; at >= 0; at--) {
      if (t[at] === letter) ways[at + 1] += ways[at];
    }
  }
  return ways[t.length];
}
