/**
 * @param {number[][]} points
 * @return {number}
 */
var minCostConnectPoints = function(points) {
    const n = points.length;
    const dist = Array(n).fill(Infinity);
    const inTree = Array(n).fill(false);
    dist[0] = 0;
    let total = 0;

    for (let step = 0; step < n; step++) {
        let u = -1;
        for (let i = 0; i < n; i++) {
            if (!inTree[i] && (u === -1 || dist[i] < dist[u])) u = i;
        }
        inTree[u] = true;
        total += dist[u];

        for (let v = 0; v < n; v++) {
            if (inTree[v]) continue;
            const w = Math.abs(points[u][0] - points[v][0]) + Math.abs(points[u][1] - points[v][1]);
            dist[v] = Math.min(dist[v], dist[u] + w);
        }
    }
    return total;
};
