//! The names by which problems are known that only the website can judge.

/// The website's types that stand for an object of its own, each with a member by which code
/// without types gives it away.
pub const OBJECTS: [(&str, &str); 20] = [
    ("NestedInteger", r"\.(getInteger|isInteger|getList)\(\)|\bNested(Integer)\b"),
    ("Employee", r"\.(subordinates)\b"),
    ("MountainArray", r"(?s)\bfindInMountainArray\b.*\.(length)\(\)"),
    ("ArrayReader", r"\breader\.(get|query|compareSub)\("),
    ("Robot", r"\.(clean)\(\)"),
    ("Master", r"\bmaster\.(guess)\("),
    ("GridMaster", r"\.(isTarget)\(\)"),
    ("BinaryMatrix", r"\.(dimensions)\(\)"),
    ("CustomFunction", r"(?s)\bfindSolution\b.*\.(f)\("),
    ("HtmlParser", r"\.(getUrls)\("),
    ("Sea", r"\.(hasShips)\("),
    ("ImmutableListNode", r"\.(printValue)\(\)"),
    ("FontInfo", r"\bfontInfo\.(getWidth)\("),
    ("Street", r"\.(isDoorOpen|closeDoor)\(\)"),
    ("CategoryHandler", r"\.(haveSameCategory)\("),
    ("InfiniteStream", r"\bstream\.(next)\(\)"),
    ("BigArray", r"\b(BigArray)\b"),
    ("PolyNode", r"\.(coefficient)\b"),
    ("RopeTreeNode", r"\b(RopeTreeNode)\b"),
    ("Iterator", r"\b(Peeking)Iterator\b"),
];

/// Hidden functions, each with the function that calls it.
pub const CALLS: [(&str, &str); 4] = [
    ("knows", "findCelebrity"),
    ("read4", "read"),
    ("commonSetBits", "findNumber"),
    ("commonBits", "findNumber"),
];

/// A function and how many arguments it takes, with what the website makes of its examples.
pub const BUILT: [(&str, usize, &str); 9] = [
    ("getIntersectionNode", 2, "joins the two lists at a node"),
    ("deleteNode", 1, "passes one node, and reads the answer from a list that it does not pass"),
    ("getTargetCopy", 3, "passes the tree, a copy of it and one of its nodes"),
    ("findRoot", 1, "passes the tree's nodes as a shuffled list"),
    ("correctBinaryTree", 1, "adds a link to the tree"),
    ("flipBinaryTree", 2, "links each node to its parent"),
    ("inorderSuccessor", 1, "links each node to its parent"),
    ("lowestCommonAncestor", 2, "passes the tree's own nodes, in a list or with their parents"),
    ("splitCircularLinkedList", 1, "links the list's last node to its first"),
];
