// The numbers of brackets that could be open form an unbroken range, so its
// two ends are enough. A count below 0 is a dead choice, and is dropped.
function checkValidString(s: string): boolean {
  let fewest = 0;
  let most = 0;
  for (const symbol of s) {
    fewest += symbol === "(" ? 1 : -1;
    most += symbol === ")" ? -1 : 1;
    if (most < 0) return false;
    fewest = Math.max(fewest, 0);
  }
  return fewest === 0;
}
