// The commonest letter needs most - 1 rounds of n + 1 steps, and then a last
// round of the letters that tie with it. If the other tasks overflow the gaps,
// no step is idle.

/**
 * @param {character[]} tasks
 * @param {number} n
 * @return {number}
 */
var leastInterval = function (tasks, n) {
  const counts = new Map();
  for (const task of tasks) counts.set(task, (counts.get(task) ?? 0) + 1);
  const most = Math.max(...counts.values());
  const tied = [...counts.values()].filter((count) => count === most).length;
  return Math.max(tasks.length, (most - 1) * (n + 1) + tied);
};
