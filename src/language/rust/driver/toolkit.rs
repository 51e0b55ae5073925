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
