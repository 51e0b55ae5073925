// Squaring the base halves the exponent. An odd exponent first moves one
// factor into the result.

/**
 * @param {number} x
 * @param {number} n
 * @return {number}
 */
var myPow = function (x, n) {
  let base = n < 0 ? 1 / x : x;
  let result = 1;
  // `>>` would read an exponent of 2³¹ as negative, and `>>>` does not.
  for (let exponent = Math.abs(n); exponent > 0; exponent >>>= 1) {
    if (exponent % 2 === 1) result *= base;
    base *= base;
  }
  return result;
};
