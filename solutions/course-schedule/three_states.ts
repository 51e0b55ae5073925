// Only a cycle makes it impossible. A search has found one when it comes back
// to a course that is still on its path.
const [NEW, ON_PATH, CLEARED] = [0, 1, 2];

function canFinish(numCourses: number, prerequisites: number[][]): boolean {
  const needs: number[][] = Array.from({ length: numCourses }, () => []);
  for (const [course, earlier] of prerequisites) needs[course].push(earlier);
  const state = new Array<number>(numCourses).fill(NEW);

  const canTake = (course: number): boolean => {
    if (state[course] !== NEW) return state[course] === CLEARED;
    state[course] = ON_PATH;
    if (!needs[course].every(canTake)) return false;
    state[course] = CLEARED;
    return true;
  };
  return [...needs.keys()].every(canTake);
}
