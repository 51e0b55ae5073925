// A split ends in one digit from 1 to 9, or in two from 10 to 26. So its count
// comes from the counts one and two digits back.
function numDecodings(s: string): number {
  let [twoBack, oneBack] = [0, 1]; // the empty prefix has one split
  let previous = 0;
  for (const symbol of s) {
    const digit = Number(symbol);
    const pair = previous * 10 + digit;
    let ways = digit !== 0 ? oneBack : 0;
    if (pair >= 10 && pair <= 26) ways += twoBack;
    [twoBack, oneBack, previous] = [oneBack, ways, digit];
  }
  return oneBack;
}
