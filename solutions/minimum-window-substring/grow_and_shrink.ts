// Grow the window until no letter of t is missing, then shrink it until one is.
function minWindow(s: string, t: string): string {
  // Below zero where the window has copies to spare.
  const needed = new Array<number>(128).fill(0);
  for (const letter of t) needed[letter.charCodeAt(0)]++;

  let missing = t.length;
  let left = 0;
  let bestStart = 0;
  let bestLength = 0;
  for (let right = 0; right < s.length; right++) {
    if (needed[s.charCodeAt(right)] > 0) missing--;
    needed[s.charCodeAt(right)]--;
    while (missing === 0) {
      if (bestLength === 0 || right - left + 1 < bestLength) {
        bestStart = left;
        bestLength = right - left + 1;
      }
      if (++needed[s.charCodeAt(left)] > 0) missing++;
      left++;
    }
  }
  return s.slice(bestStart, bestStart + bestLength);
}
