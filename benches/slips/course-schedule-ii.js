/**
 * @param {number} numCourses
 * @param {number[][]} prerequisites
 * @return {number[]}
 */
var findOrder = function(numCourses, prerequisites) {
    const unlocks = new Array(numCourses).fill([]);
    const indegree = new Array(numCourses).fill(0);

    for (const [course, pre] of prerequisites) {
        unlocks[pre].push(course);
        indegree[course]++;
    }

    const queue = [];
    for (let i = 0; i < numCourses; i++) {
        if (indegree[i] === 0) queue.push(i);
    }

    const order = [];
    while (queue.length) {
        const cur = queue.shift();
        order.push(cur);
        for (const nxt of unlocks[cur]) {
            indegree[nxt]--;
            if (indegree[nxt] === 0) queue.push(nxt);
        }
    }

    return order.length === numCourses ? order : [];
};
