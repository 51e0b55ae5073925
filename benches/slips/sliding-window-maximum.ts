function maxSlidingWindow(nums: number[], k: number): number[] {
    const dq: number[] = [];
    let front = 0;
    const result: number[] = [];

    for (let i = 0; i < nums.length; i++) {
        while (dq.length > front && nums[dq[dq.length - 1]] <= nums[i]) {
            dq.pop();
        }
        dq.push(i);
        if (dq[front] < i - k) {
            front++;
        }
        if (i >= k - 1) {
            result.push(nums[dq[front]]);
        }
    }
    return result;
}
