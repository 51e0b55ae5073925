// Days wait on a stack for a warmer one. The coldest is on top, so today
// settles days from the top until it meets one that is as warm.
function dailyTemperatures(temperatures: number[]): number[] {
  const waits = new Array<number>(temperatures.length).fill(0);
  const waiting: number[] = [];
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
}
