// Move the last digit of x to the end of the result, and test before each
// multiplication. A tenth digit is the first of x, so 1 or 2, and cannot be
// what takes the result over the limit.
function reverse(x: number): number {
  const limit = 2 ** 31 - 1;
  let mirrored = 0;
  while (x !== 0) {
    if (Math.abs(mirrored) > limit / 10) return 0;
    mirrored = mirrored * 10 + (x % 10); // the digit has the sign of x
    x = Math.trunc(x / 10);
  }
  return mirrored;
}
