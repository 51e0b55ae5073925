// For each length, keep the smallest number that ends a rising subsequence.
// These tails are sorted, so a binary search finds the one that a new number
// lowers. A number above them all makes a longer subsequence.
function lengthOfLIS(nums: number[]): number {
  const tails: number[] = [];
  for (const num of nums) {
    let low = 0;
    let high = tails.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (tails[middle] < num) low = middle + 1;
      else high = middle;
    }
    tails[low] = num; // one past the end makes the array longer
  }
  return tails.length;
}
