// A course is ready once all that it needs is taken. Those on a cycle wait
// for each other, and so never get into the order.
function findOrder(numCourses: number, prerequisites: number[][]): number[] {
  const opens: number[][] = Array.from({ length: numCourses }, () => []);
  const waitsFor = new Array<number>(numCourses).fill(0);
  for (const [course, earlier] of prerequisites) {
    opens[earlier].push(course);
    waitsFor[course]++;
  }

  const order = [...waitsFor.keys()].filter((course) => waitsFor[course] === 0);
  // The array grows as it is read, and so serves as the queue.
  for (const taken of order) {
    for (const course of opens[taken]) {
      if (--waitsFor[course] === 0) order.push(course);
    }
  }
  return order.length === numCourses ? order : [];
}
