// The steps always end in a cycle, where a fast walker catches a slow one.
// If n is happy, that cycle is just 1.

/**
 * @param {number} n
 * @return {boolean}
 */
var isHappy = function (n) {
  let [slow, fast] = [n, step(n)];
  while (slow !== fast) {
    slow = step(slow);
    fast = step(step(fast));
  }
  return slow === 1;
};

/** @param {number} number */
function step(number) {
  let total = 0;
  for (let rest = number; rest > 0; rest = Math.floor(rest / 10)) {
    total += (rest % 10) ** 2;
  }
  return total;
}
