globalThis.Interval = class Interval {
    /** @param {number} start @param {number} end */
    constructor(start, end) {
        this.start = start;
        this.end = end;
    }
};

/** A pair, for a file that may read it by index or by name. @param {number} start @param {number} end */
globalThis.KataInterval = function (start, end) {
    return Object.assign([start, end], { start, end });
};
