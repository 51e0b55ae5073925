// With `model/random.rs`, this is the module `kata` of a generator or a maker in Rust.

impl Random {
    pub fn ints(&mut self, count: usize, range: std::ops::RangeInclusive<i32>) -> Vec<i32> {
        (0..count).map(|_| self.int(range.clone())).collect()
    }

    /// In no order. The range must hold at least `count` numbers.
    pub fn distinct(&mut self, count: usize, range: std::ops::RangeInclusive<i32>) -> Vec<i32> {
        let mut numbers =
            self.ints(count, *range.start()..=range.end() - (count as i32 - 1).max(0));
        numbers.sort_unstable();
        numbers.iter_mut().zip(0..).for_each(|(number, place)| *number += place);
        self.shuffle(&mut numbers);
        numbers
    }

    /// Of ASCII `letters`. One that is listed twice comes twice as often.
    pub fn word(&mut self, length: usize, letters: &str) -> String {
        (0..length).map(|_| char::from(self.pick(letters.as_bytes()))).collect()
    }

    /// The edges of a tree on `0..count`, each from its lower end, in a form and an order that
    /// defeat shortcuts: one long path, a star, or halves that are joined like a knockout draw.
    pub fn hard_tree(&mut self, count: usize) -> Vec<(usize, usize)> {
        let form = self.below(8);
        let mut parent = |node: usize| match form {
            0..=2 => node - 1,
            3 => 0,
            4 | 5 => node & (node - 1),
            6 => node - 1 - self.below(node.min(3)),
            _ => self.below(node),
        };
        let mut edges = Vec::from_iter((1..count).map(|node| (parent(node), node)));
        edges.sort_by_key(|(low, high)| high - low);
        match self.below(4) {
            0 => self.shuffle(&mut edges),
            1 => edges.reverse(),
            _ => {}
        }
        edges
    }

    /// `0..count` rising, falling or shuffled, each as often as the others.
    pub fn order(&mut self, count: usize) -> Vec<usize> {
        let mut order = Vec::from_iter(0..count);
        match self.below(3) {
            0 => self.shuffle(&mut order),
            1 => order.reverse(),
            _ => {}
        }
        order
    }

    /// Two different numbers below `count`, the lower first. `count` must be at least 2.
    pub fn pair(&mut self, count: usize) -> (usize, usize) {
        let (any, high) = (self.count(1..=count - 1), count - 1);
        let high = self.pick(&[any, any, high]);
        let any = self.below(high);
        (self.pick(&[any, any, 0]), high)
    }
}

/// A binary tree, or an empty place in one.
#[derive(Clone, Default, PartialEq)]
pub struct Tree(pub Option<Box<Fork>>);

#[derive(Clone, PartialEq)]
pub struct Fork {
    pub val: i32,
    pub left: Tree,
    pub right: Tree,
}

impl Tree {
    pub fn node(val: i32, left: Tree, right: Tree) -> Tree {
        Tree(Some(Box::new(Fork { val, left, right })))
    }

    /// Holds `values` from left to right. `root` picks the root's index among so many values.
    pub fn of(values: &[i32], root: &mut dyn FnMut(usize) -> usize) -> Tree {
        if values.is_empty() {
            return Tree(None);
        }
        let at = root(values.len());
        Tree::node(values[at], Tree::of(&values[..at], root), Tree::of(&values[at + 1..], root))
    }

    /// Holds `values` from left to right: at random, balanced, or as a branch with few forks.
    pub fn any(values: &[i32], random: &mut Random) -> Tree {
        let form = random.below(8);
        Tree::of(values, &mut |count| match form {
            0 => 0,
            1 => count - 1,
            2 => random.pick(&[0, count - 1, 1 % count]),
            3 => count / 2,
            _ => random.below(count),
        })
    }

    /// A subtree to look at or to change: the whole tree, any part of it, or an empty place.
    pub fn somewhere(&mut self, random: &mut Random) -> &mut Tree {
        if self.0.is_none() || random.one_in(4) {
            return self;
        }
        let fork = self.0.as_mut().expect("it is not empty");
        let side = if random.one_in(2) { &mut fork.left } else { &mut fork.right };
        side.somewhere(random)
    }
}

/// In the website's notation.
impl std::fmt::Display for Tree {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (mut places, mut words) = (vec![self], Vec::new());
        while let Some(Tree(place)) = places.get(words.len()).copied() {
            words.push(place.as_ref().map_or("null".into(), |fork| fork.val.to_string()));
            places.extend(place.iter().flat_map(|fork| [&fork.left, &fork.right]));
        }
        write!(f, "[{}]", words.join(",").trim_end_matches(",null").trim_start_matches("null"))
    }
}
