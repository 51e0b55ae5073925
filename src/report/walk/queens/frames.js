// Turns the recorded steps back into the frames that `kata walk --format json` prints.
// It replays a search; it never makes a decision of its own.

/** @typedef {[number, number]} Square */

/** @param {Square | null} a @param {Square | null} b */
const same = (a, b) => a !== null && b !== null && a[0] === b[0] && a[1] === b[1];
/** The column, the diagonal and the anti-diagonal. @param {Square} square @param {number} n */
const linesOf = ([r, c], n) => [c, r + n - 1 - c, r + c];

/** One search, indexed so that any step can be shown at once. */
class Search {
  /** @param {string} steps two characters each @param {number} n @param {string} approach */
  constructor(steps, n, approach) {
    Object.assign(this, { n, approach, length: steps.length / 2 });
    this.code = (at) => DATA.alphabet.indexOf(steps[at]);
    // A node is a queen that was placed; node 0 is the empty board.
    this.nodes = [{ parent: -1, depth: 0, column: 0, step: 0, first: 0, last: 0, solvedAt: Infinity }];
    this.nodeAt = new Int32Array(this.length);
    this.counts = new Int32Array(3 * this.length);
    /** The steps at which a board is found. */
    this.solved = [];
    let [node, tried, leaves] = [0, 0, 0];
    for (let step = 0; step < this.length; step++) {
      const { kind } = DATA.lines[this.code(2 * step)];
      if (kind === "reject" || kind === "place") tried++;
      if (kind === "place") {
        const [depth, column] = [this.nodes[node].depth + 1, this.code(2 * step + 1) % 9];
        this.nodes.push({ parent: node, depth, column, step, first: leaves, solvedAt: Infinity });
        node = this.nodes.length - 1;
      } else if (kind === "solved") {
        this.solved.push(step);
        for (const on of this.path(node)) on.solvedAt = Math.min(on.solvedAt, step);
      } else if (kind === "undo") {
        if (node === this.nodes.length - 1) leaves++;
        this.nodes[node].last = this.nodes[0].last = leaves - 1;
        node = this.nodes[node].parent;
      }
      this.nodeAt[step] = node;
      this.counts.set([tried, this.nodes.length - 1, this.solved.length], 3 * step);
    }
  }

  /** The nodes from row 0 down to this one. @param {number} node */
  path(node) {
    return node <= 0 ? [] : [...this.path(this.nodes[node].parent), this.nodes[node]];
  }

  /** @param {number} step @returns {Square[]} */
  queens(step) {
    return this.path(this.nodeAt[step]).map(({ column }, row) => [row, column]);
  }

  /** @param {number} step */
  frame(step) {
    const { n, approach } = this;
    const { kind, cue, text } = DATA.lines[this.code(2 * step)];
    const [queens, place] = [this.queens(step), this.code(2 * step + 1)];
    const [r, c] = [queens.length - (kind === "place" ? 1 : 0), place % 9];
    const square = kind === "look" || kind === "solved" ? null : [r, c];
    const attacker = kind === "reject" ? queens[Math.floor(place / 9)] : null;
    const [tried, placed, solutions] = this.counts.subarray(3 * step, 3 * step + 3);
    const flags = { conflict_sets: arrays, bitmask: masks }[approach]?.(n, queens, r, square) ?? [];
    const free = range(n).filter((column) => flags[3]?.bits[column] === "1");

    let lit = [];
    if (approach === "board_scan" && (kind === "reject" || kind === "place")) lit = scan(square, attacker, n);
    else if (kind === "look") lit = range(n).filter((at) => !free.includes(at)).map((at) => [r, at]);
    else if (attacker) lit = between(attacker, square);

    const values = {
      r, c, solutions, below: r + 1, ar: attacker?.[0], sum: r + c, diagonal: r + n - 1 - c,
      difference: String(r - c).replace("-", "−"),
      free: `column${free.length > 1 ? "s" : ""} ${free.join(", ")}`,
    };
    const narration = text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
    const answer = kind === "solved" ? queens.map(([, at]) => ".".repeat(at) + "Q" + ".".repeat(n - 1 - at)) : [];
    const counters = { tried, placed, solutions };
    return {
      kind, narration, size: n, queens, square, attacker, lit, labels: null, stack: range(r + 1),
      flags, counters, approach, cue, answer, work: [],
    };
  }
}

/** The empty squares that a scan reads. @param {Square} from @param {Square | null} until @param {number} n */
function scan([r, c], until, n) {
  const ray = (step) => range(r).map((up) => [r - 1 - up, c + step * (up + 1)]);
  const path = [0, -1, 1].flatMap(ray).filter(([, column]) => column >= 0 && column < n);
  return until ? path.slice(0, path.findIndex((square) => same(square, until))) : path;
}

/** @param {Square} from @param {Square} to */
function between(from, to) {
  const step = Math.sign(to[1] - from[1]);
  return range(to[0] - from[0] - 1).map((down) => [from[0] + down + 1, from[1] + step * (down + 1)]);
}

/** @param {number} length @param {(at: number) => boolean} isSet */
const bits = (length, isSet) => range(length).map((at) => Number(isSet(at))).join("");

/** @param {number} n @param {Square[]} queens @param {number} _ @param {Square | null} square */
function arrays(n, queens, _, square) {
  return ["columns", "diagonals", "antis"].map((name, set) => ({
    name,
    bits: bits(set ? 2 * n - 1 : n, (at) => queens.some((queen) => linesOf(queen, n)[set] === at)),
    focus: square && linesOf(square, n)[set],
  }));
}

/** @param {number} n @param {Square[]} queens @param {number} row @param {Square | null} square */
function masks(n, queens, row, square) {
  const covers = (set) => (at) => queens.slice(0, row).some((queen) => linesOf(queen, n)[set] === linesOf([row, at], n)[set]);
  // The loop clears each bit of `free` as it takes it, lowest first.
  const isFree = (at) => !range(3).some((set) => covers(set)(at)) && (!square || at > square[1]);
  const tests = [...range(3).map(covers), isFree];
  const names = ["columns", "diags", "antis", "free"];
  return names.map((name, set) => ({ name, bits: bits(n, tests[set]), focus: square && square[1] }));
}

/** All the frames for one n. */
class Walk extends Contents {
  /** @param {number} n */
  constructor(n) {
    super(DATA.walks[n - 1].map((chapter) => {
      const search = chapter.approach && new Search(chapter.steps, n, chapter.approach);
      return { ...chapter, search, length: chapter.opening.length + (search?.length ?? 0) + chapter.closing.length };
    }));
  }

  /** A position's chapter, and its step of that chapter's search. @param {number} position */
  locate(position) {
    const chapter = this.chapterAt(position);
    return { chapter, step: position - chapter.start - chapter.opening.length };
  }

  /** @param {number} position */
  frame(position) {
    const { chapter, step } = this.locate(position);
    const frame = step < 0 ? chapter.opening.at(step) : (chapter.closing[step - chapter.search.length] ?? chapter.search.frame(step));
    return { ...frame, chapter: chapter.number };
  }

  /** Where playing goes: up to `steps` on, but never past an explanation. @param {number} position @param {number} steps */
  advance(position, steps) {
    const { chapter, step } = this.locate(position);
    return position + (step < 0 ? 1 : Math.min(steps, Math.max(chapter.search.length - step, 1)));
  }

  /** @param {number} position @returns {number | undefined} */
  nextSolution(position) {
    const stops = ({ search, start, opening }) => search?.solved.map((step) => start + opening.length + step) ?? [];
    return this.chapters.flatMap(stops).find((stop) => stop > position);
  }
}
