var combinationSum2 = function (candidates, target) {
    candidates.sort();
    const res = [];
    const picked = [];

    const walk = (from, left) => {
        if (left === 0) {
            res.push([...picked]);
            return;
        }
        for (let i = from; i < candidates.length; i++) {
            if (i > from && candidates[i] === candidates[i - 1]) continue;
            if (candidates[i] > left) break;
            picked.push(candidates[i]);
            walk(i + 1, left - candidates[i]);
            picked.pop();
        }
    };

    walk(0, target);
    return res;
};
