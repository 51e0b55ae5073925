// Days wait on a stack for a warmer one. The coldest is on top, so today
// settles days from the top until it meets one that is as warm.

/**
 * @param {number[]} temperatures
 * @return {number[]}
 */
var dailyTemperatures = function (temperatures) {
  const waits = new Array(temperatures.length).fill(0);
  const waiting = [];
  for (const [today, temperature] of temperatures.entries()) {
    while (waiting.length > 0) {
      const day = waiting[waiting.length - 1];
      if (temperatures[day] >= temperature) break;
      waits[day] = today - day;
      waiting.pop();
    }
    waiting.push(today);
  }
  return waits;
};
