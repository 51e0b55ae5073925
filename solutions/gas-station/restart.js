// Running dry rules out every start since the current one, as each was reached
// with fuel to spare or none. The start that is left works if there is enough
// gas in all.

/**
 * @param {number[]} gas
 * @param {number[]} cost
 * @return {number}
 */
var canCompleteCircuit = function (gas, cost) {
  let start = 0;
  let tank = 0;
  let total = 0;
  for (let station = 0; station < gas.length; station++) {
    const gain = gas[station] - cost[station];
    total += gain;
    tank += gain;
    if (tank < 0) {
      start = station + 1;
      tank = 0;
    }
  }
  return total >= 0 ? start : -1;
};
