// Pick numbers in rising order, so that each combination is built once.
// Never pick one so high that too few are left to finish.

/**
 * @param {number} n
 * @param {number} k
 * @return {number[][]}
 */
var combine = function (n, k) {
  const chosen = [];
  const found = [];

  const pick = (start, needed) => {
    if (needed === 0) {
      found.push([...chosen]);
      return;
    }
    const highest = n - needed + 1;
    for (let num = start; num <= highest; num++) {
      chosen.push(num);
      pick(num + 1, needed - 1);
      chosen.pop();
    }
  };

  pick(1, k);
  return found;
};
