/**
 * @param {number[]} nums
 * @param {number} target
 * @return {number}
 */
var findTargetSumWays = function(nums, target) {
    const cache = new Map();

    function ways(i, sum) {
        if (i === nums.length) {
            return sum === target ? 1 : 0;
        }
        const key = `${i}${sum}`;
        if (cache.has(key)) return cache.get(key);

        const res = ways(i + 1, sum + nums[i]) + ways(i + 1, sum - nums[i]);
        cache.set(key, res);
        return res;
    }

    return ways(0, 0);
};
