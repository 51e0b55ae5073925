var TimeMap = function () {
  this.store = new Map();
};

TimeMap.prototype.set = function (key, value, timestamp) {
  if (!this.store.has(key)) this.store.set(key, []);
  this.store.get(key).push({ time: timestamp, value });
};

TimeMap.prototype.get = function (key, timestamp) {
  const history = this.store.get(key) || [];
  let low = 0;
  let high = history.length - 1;
  let answer = "";
  while (low <= high) {
    const mid = (low + high) / 2;
    if (history[mid].time <= timestamp) {
      answer = history[mid].value;
      low = mid + 1;
    } else {
      high = mid - 1;
    }
  }
  return answer;
};
