//! Nodes whose links may meet: a graph, a list with `random` links, or a list with a cycle.
//! It is compiled with the solution, whose own type the node may be. Nothing here recurses.

use std::collections::HashMap;

pub trait Shape: Sized {
    /// A counted or a raw pointer.
    type Link: Clone;

    fn make(val: i32) -> Self::Link;
    fn address(link: &Self::Link) -> *mut Self;
    /// A link that is not given is cut.
    fn link(&mut self, links: Vec<Option<Self::Link>>);
    fn look(&self) -> (i32, Vec<Option<Self::Link>>);
    fn free(_: &Self::Link) {}
}

pub struct Row<N> {
    node: *const N,
    pub value: i64,
    /// The number of the row that each link leads to, or -1.
    pub links: Vec<i64>,
}

/// Owns nodes that link to each other, and frees them one at a time.
pub struct Nodes<N: Shape>(Vec<N::Link>);

impl<N: Shape> Nodes<N> {
    /// From one of kata's tables.
    pub fn new(table: &[i32]) -> Self {
        let (mut rows, mut rest) = (Vec::new(), table);
        while let [value, count, after @ ..] = rest {
            let links;
            (links, rest) = after.split_at(*count as usize);
            rows.push((*value, links));
        }
        let nodes = Vec::from_iter(rows.iter().map(|(value, _)| N::make(*value)));
        for (node, (_, links)) in nodes.iter().zip(rows) {
            let links = links.iter().map(|&place| nodes.get(place as usize).cloned()).collect();
            // SAFETY: the node was just made, and nothing has borrowed it.
            unsafe { &mut *N::address(node) }.link(links);
        }
        Self(nodes)
    }

    pub fn first(&self) -> Option<N::Link> {
        self.0.first().cloned()
    }

    /// Takes on the nodes that `first` leads to.
    fn adopt(&mut self, first: N::Link) {
        // SAFETY: the link keeps the node alive.
        self.0.extend(walk(unsafe { &*N::address(&first) }, usize::MAX).1);
        self.0.push(first);
    }
}

impl<N: Shape> Drop for Nodes<N> {
    fn drop(&mut self) {
        for node in &self.0 {
            // SAFETY: the call is over, and the link keeps the node alive.
            unsafe { &mut *N::address(node) }.link(Vec::new());
        }
        self.0.iter().for_each(N::free);
    }
}

/// At most `most` rows, breadth first, and a link to each node after the first.
pub fn walk<N: Shape>(first: &N, most: usize) -> (Vec<Row<N>>, Vec<N::Link>) {
    let (mut rows, mut met) = (Vec::new(), Vec::<N::Link>::new());
    let mut next = Some(first as *const N);
    let mut places = HashMap::from([(first as *const N, 0)]);
    while let Some(node) = next.filter(|_| rows.len() < most) {
        // SAFETY: `first` is borrowed, and `met` keeps the others alive.
        let (value, targets) = unsafe { &*node }.look();
        let mut links = Vec::new();
        for target in targets {
            let new = places.len() as i64;
            let address = target.as_ref().map(|link| N::address(link).cast_const());
            let place = address.map_or(-1, |address| *places.entry(address).or_insert(new));
            met.extend(target.filter(|_| place == new));
            links.push(place);
        }
        next = met.get(rows.len()).map(|link| N::address(link).cast_const());
        rows.push(Row { node, value: value.into(), links });
    }
    (rows, met)
}

fn rows_from<N: Shape>(first: Option<&N::Link>) -> Vec<Row<N>> {
    // SAFETY: the link keeps the node alive.
    first.map_or(Vec::new(), |first| walk(unsafe { &*N::address(first) }, usize::MAX).0)
}

/// What a solution returned for a copy of its input.
pub struct Copied<N: Shape> {
    pub copy: Option<N::Link>,
    pub input: Nodes<N>,
}

impl<N: Shape> Copied<N> {
    /// Those of the copy and of the input, as kata reads them.
    pub fn tables(&self) -> Vec<Vec<i64>> {
        let addresses = self.input.0.iter().map(|node| N::address(node).cast_const());
        let origins: HashMap<_, i64> = addresses.zip(0..).collect();
        let cells = |row: Row<N>| {
            let origin = origins.get(&row.node).copied().unwrap_or(-1);
            [origin, row.value, row.links.len() as i64].into_iter().chain(row.links)
        };
        let table = |first| rows_from::<N>(first).into_iter().flat_map(cells).collect();
        vec![table(self.copy.as_ref()), table(self.input.0.first())]
    }

    /// Each node of the copy, with the values that it links to.
    pub fn shown(&self) -> String {
        let rows = rows_from::<N>(self.copy.as_ref());
        let value =
            |&at: &i64| rows.get(at as usize).map_or("null".into(), |it| it.value.to_string());
        let line = |row: &Row<N>| {
            format!("{} -> [{}]", row.value, Vec::from_iter(row.links.iter().map(value)).join(", "))
        };
        Vec::from_iter(rows.iter().map(line)).join("  ")
    }
}

impl<N: Shape> Drop for Copied<N> {
    fn drop(&mut self) {
        self.copy.take().into_iter().for_each(|copy| self.input.adopt(copy));
    }
}
