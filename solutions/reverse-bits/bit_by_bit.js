// Bits leave the low end of n and enter the low end of the result, so the
// first to leave ends up highest. All 32 must move, even the zeros in front.

/**
 * @param {number} n
 * @return {number}
 */
var reverseBits = function (n) {
  let mirrored = 0;
  for (let moved = 0; moved < 32; moved++) {
    mirrored = (mirrored << 1) | (n & 1);
    n >>>= 1;
  }
  return mirrored;
};
