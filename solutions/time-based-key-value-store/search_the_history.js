// Times only rise, so each key's history is sorted as it grows. Find its
// first entry that is too late, and take the one before.

class TimeMap {
  histories = new Map();

  /**
   * @param {string} key
   * @param {string} value
   * @param {number} timestamp
   */
  set(key, value, timestamp) {
    const history = this.histories.get(key) ?? [];
    history.push([timestamp, value]);
    this.histories.set(key, history);
  }

  /**
   * @param {string} key
   * @param {number} timestamp
   * @return {string}
   */
  get(key, timestamp) {
    const history = this.histories.get(key) ?? [];
    let low = 0;
    let high = history.length;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const [time] = history[middle];
      if (time <= timestamp) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low === 0 ? "" : history[low - 1][1];
  }
}
