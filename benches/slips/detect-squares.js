var DetectSquares = function() {
    this.points = [];
    this.freq = new Map();
};

/**
 * @param {number[]} point
 * @return {void}
 */
DetectSquares.prototype.add = function(point) {
    const key = `${point[0]},${point[1]}`;
    this.freq.set(key, (this.freq.get(key) || 0) + 1);
    this.points.push(point);
};

/**
 * @param {number[]} point
 * @return {number}
 */
DetectSquares.prototype.count = function(point) {
    const [qx, qy] = point;
    let total = 0;
    for (const [x, y] of this.points) {
        // treat (x, y) as the opposite corner
        if (Math.abs(x - qx) !== Math.abs(y - qy)) continue;
        const a = this.freq.get(`${x},${qy}`) || 0;
        const b = this.freq.get(`${qx},${y}`) || 0;
        total += a * b;
    }
    return total;
};
