// The heap holds the k closest points so far. The farthest of them is on top,
// ready to be dropped. Squared distances compare as the distances do.

/**
 * @param {number[][]} points
 * @param {number} k
 * @return {number[][]}
 */
var kClosest = function (points, k) {
  const closest = new Heap((one, other) => squared(one) > squared(other));
  for (const point of points) {
    closest.push(point);
    if (closest.items.length > k) closest.pop();
  }
  return closest.items;
};

/** @param {number[]} point */
function squared(point) {
  return point[0] * point[0] + point[1] * point[1];
}

// The language has no heap of its own.
class Heap {
  items = [];

  /** @param {(one: any, other: any) => boolean} isAbove */
  constructor(isAbove) {
    this.isAbove = isAbove;
  }

  push(item) {
    const { items, isAbove } = this;
    let at = items.length;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (!isAbove(item, items[parent])) break;
      items[at] = items[parent];
      at = parent;
    }
    items[at] = item;
  }

  pop() {
    const { items, isAbove } = this;
    const top = items[0];
    const last = items.pop();
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      const right = child + 1;
      if (right < items.length && isAbove(items[right], items[child])) child++;
      if (!isAbove(items[child], last)) break;
      items[at] = items[child];
      at = child;
    }
    if (items.length > 0) items[at] = last;
    return top;
  }
}
