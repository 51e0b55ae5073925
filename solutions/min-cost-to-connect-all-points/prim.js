// Grow one tree by its cheapest link to a point outside. Only the newest point
// can make a link cheaper than those already known.

/**
 * @param {number[][]} points
 * @return {number}
 */
var minCostConnectPoints = function (points) {
  // Each point outside the tree, with the cost of its cheapest link to it.
  const outside = points.map(([x, y]) => ({ x, y, cost: Infinity }));
  let newest = outside.pop();
  let total = 0;
  while (outside.length > 0) {
    let nearest = 0;
    for (let at = 0; at < outside.length; at++) {
      const { x, y, cost } = outside[at];
      const distance = Math.abs(x - newest.x) + Math.abs(y - newest.y);
      outside[at].cost = Math.min(cost, distance);
      if (outside[at].cost < outside[nearest].cost) nearest = at;
    }
    [newest] = outside.splice(nearest, 1);
    total += newest.cost;
  }
  return total;
};
