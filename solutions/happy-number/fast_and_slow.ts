// The steps always end in a cycle, where a fast walker catches a slow one.
// If n is happy, that cycle is just 1.
function isHappy(n: number): boolean {
  let [slow, fast] = [n, step(n)];
  while (slow !== fast) {
    slow = step(slow);
    fast = step(step(fast));
  }
  return slow === 1;
}

function step(value: number): number {
  let total = 0;
  for (let rest = value; rest > 0; rest = Math.floor(rest / 10)) {
    total += (rest % 10) ** 2;
  }
  return total;
}
