// n & (n - 1) is n without its lowest 1. Count how often that can be done.
function hammingWeight(n: number): number {
  let count = 0;
  while (n !== 0) {
    n &= n - 1;
    count++;
  }
  return count;
}
