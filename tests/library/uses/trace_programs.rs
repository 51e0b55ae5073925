//! Solutions of `tour` whose variables are easy to get wrong.

/// Each with parts of its trace's JSON that the oracle would let a trace leave out.
pub const PROGRAMS: &[(&str, &[&str])] = &[
    (
        "def tour(what, root, head):
    kept, trail = [], []
    def grow(mine, left, into):
        if not left:
            return into.append(mine[:])
        for n in (1, 2):
            trail.append(n); grow(mine, left - 1, into); mine.pop()
        return len(kept)
    grow(trail, 2, kept)
    twin = kept
    twin[0][0] = 9
    root.left, head.next.val = TreeNode(3), 6
    return 2",
        &[r#""variables":{"mine":[1,2],"left":0,"into":[[1,1]]"#],
    ),
    (
        "class Twig:
    weight = 1
    def __init__(self, up):
        self.below, self.up, self.ends = {}, up, False
    def add(self, word):
        if word:
            self.below.setdefault(word[0], Twig(self)).add(word[1:])
        else:
            self.ends, self.weight = True, 5
class Pair:
    __slots__ = ('one', 'other')
class Recent(OrderedDict):
    def use(self, key):
        self[key], self.uses = 0, 1
def tour(what, root, head):
    trie, pair, line = Twig(None), Pair(), deque([1])
    trie.add('abcdefghij')
    trie.add('ax')
    pair.one = pair.other = Twig(None)
    line.appendleft(0)
    Recent().use(3)
    return 2",
        &["<Twig again>", r#"\"j\": Twig{below: {}"#, r#""self":{"other":"{3: 0}"}"#],
    ),
    (
        "class Base:
    marks = []
class Solution(Base):
    runs = 0
    @classmethod
    def note(cls):
        cls.runs += 10
    @staticmethod
    def again():
        Solution.runs += 1
    @property
    def size(self):
        return 1
    def tour(self, what, root, head):
        self.marks.append(1)
        self.note()
        self.again()
        self.runs += 100
        return self.count() + self.size
    def count(self):
        Base.marks.append(Solution.runs)
        return 1",
        &[
            r#"{"self.marks":[1]}"#,
            r#"{"cls.runs":10}"#,
            r#"{"Solution.runs":11}"#,
            r#"{"self.runs":111}"#,
            r#""Base.marks":[1,11]"#,
        ],
    ),
    (
        "total, val, step = 0, 'global', 3
def add():
    global total, late
    total += 1
    late = [step * n for n in (1, 2)]
    add.uses += 1
def tour(what, root, head):
    add.uses = 0
    add()
    val = root.val + total
    del val
    return min(inf, total + len(late) - 1)",
        &[
            r#"{"total":1,"late":[3,6],"add.uses":1}"#,
            r#""step":3"#,
            r#""changed":{},"gone":["val"]"#,
        ],
    ),
    (
        "def tour(what, root, head):
    seen = []
    def down(n):
        while n:
            told = yield n + len(seen)
            n -= 1
        return 7
    def both():
        got = yield from down(2)
        yield got
    for n in both():
        seen.append(n)
    waiting = down(3)
    next(waiting)
    waiting.send('word')
    waiting.close()
    return 2",
        &[r#""line":5,"changed":{"told":"word"}"#, r#""returned":[6,5],"finished":true"#],
    ),
    (
        "def spoil(items):
    items.append(1); items[5] = 0
def through(items):
    try:
        spoil(items)
    finally:
        items.append(2)
def tour(what, root, head):
    items = []
    try:
        through(items)
    except KeyError:
        pass
    except IndexError as error:
        items.append(3)
    try:
        first = next(iter(()))
    except StopIteration:
        first = None
    return 2",
        &[
            r#""line":2,"changed":{"items":[1]},"gone":[],"finished":false"#,
            r#""line":11,"changed":{"items":[1,2]},"gone":[],"finished":false"#,
            r#""gone":["error"]"#,
            r#""line":17,"changed":{},"gone":[],"finished":false"#,
        ],
    ),
    (
        "class Down:
    left = 2
    def __iter__(self):
        return self
    def __next__(self):
        if not self.left:
            raise StopIteration
        self.left -= 1
        return self.left
def tour(what, root, head):
    n, total = 5, 0
    for k in Down(): total += k + 1
    squares = {
        n: n * n
        for n in range(3)
    }
    twice = lambda x: 2 * x
    if (twice(n) > 0 and
            total):
        n = max(
            n,
            twice(total),
        )
    @lru_cache(None)
    def two():
        return 2
    return two()",
        &[r#""line":12,"changed":{},"gone":[],"finished":true"#, r#""line":20,"changed":{"n":6}"#],
    ),
];

/// Each with the function that crashes. A line that `waits` never finishes, or comes afterwards.
pub const CRASHES: &[(&str, &str)] = &[
    (
        "def down(left, trail):
    if not left:
        trail.append(0); trail[9] = 1  # crash
    down(left - 1, trail + [left])  # waits
def tidy():
    return 0  # waits
def tour(what, root, head):
    try:
        down(2, [])  # waits
    except KeyError:  # waits
        pass
    finally:
        tidy()  # waits",
        "down",
    ),
    (
        "def fail():
    raise ValueError
def tour(what, root, head):
    try:
        fail()
    except ValueError:
        return root.left.val  # crash",
        "tour",
    ),
    (
        "def shares(n):
    yield n
    yield 1 // n  # crash
def tour(what, root, head):
    return sum(shares(0))  # waits",
        "shares",
    ),
    (
        "def ones():
    while True:
        yield 1
def tour(what, root, head):
    for n in ones():
        total = max(  # waits
            n,
            head.next.next.val,  # crash
        )",
        "tour",
    ),
    (
        "def tour(what, root, head):
    return sorted([1, 0], key=lambda n: 1 // n)  # crash",
        "tour",
    ),
];
