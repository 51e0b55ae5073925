//! The website's kinds of node.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NodeKind {
    List,
    Tree,
    Graph,
    Random,
    /// Of a tree with any number of children.
    Nary,
    /// Of a binary tree, with a `next` link that the solution sets along each level.
    Next,
    /// Of a binary tree, which the solution relinks into a circular doubly linked list.
    Ring,
    Doubly,
    /// Of a doubly linked list, below which may hang another.
    Multilevel,
}

impl NodeKind {
    pub const ALL: [Self; 9] = [
        Self::List,
        Self::Tree,
        Self::Graph,
        Self::Random,
        Self::Nary,
        Self::Next,
        Self::Ring,
        Self::Doubly,
        Self::Multilevel,
    ];

    /// Its name in a manifest.
    pub fn id(self) -> &'static str {
        match self {
            Self::List => "ListNode",
            Self::Tree => "TreeNode",
            Self::Graph => "GraphNode",
            Self::Random => "RandomNode",
            Self::Nary => "NaryNode",
            Self::Next => "NextNode",
            Self::Ring => "RingNode",
            Self::Doubly => "DoublyNode",
            Self::Multilevel => "MultilevelNode",
        }
    }

    /// The name of its class on the website.
    pub fn class(self) -> &'static str {
        if self.is_called_node() { "Node" } else { self.id() }
    }

    /// The website has such a class only in the problems that use it, and never in Rust.
    pub fn is_called_node(self) -> bool {
        !matches!(self, Self::List | Self::Tree)
    }

    /// The fields that link to one node each, in the order in which the constructor takes them.
    pub fn links(self) -> &'static [&'static str] {
        match self {
            Self::List => &["next"],
            Self::Tree | Self::Ring => &["left", "right"],
            Self::Graph | Self::Nary => &[],
            Self::Random => &["next", "random"],
            Self::Next => &["left", "right", "next"],
            Self::Doubly => &["prev", "next"],
            Self::Multilevel => &["prev", "next", "child"],
        }
    }

    /// The field that holds a list of links, where it has that in place of single ones.
    pub fn link_list(self) -> Option<&'static str> {
        match self {
            Self::Graph => Some("neighbors"),
            Self::Nary => Some("children"),
            _ => None,
        }
    }

    /// A link may lead to any node, so its notation holds links as numbers.
    pub fn is_tangled(self) -> bool {
        matches!(self, Self::Graph | Self::Random)
    }

    /// An input of this kind is written as a binary tree is.
    pub fn is_binary_tree(self) -> bool {
        matches!(self, Self::Tree | Self::Next | Self::Ring)
    }

    /// A null in its notation marks a place, so those at the end say nothing.
    pub fn has_gaps(self) -> bool {
        self.is_binary_tree() || matches!(self, Self::Nary | Self::Multilevel)
    }

    /// An answer of this kind is written as the values that its new links lead through.
    pub fn is_walked(self) -> bool {
        matches!(self, Self::Next | Self::Ring)
    }
}
