//! Builds lists and trees from kata's tables, and writes them back as tables. Nothing here
//! recurses, since a tree may be as deep as it is large.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::{Answer, Argument, Input};

pub type Branch<T> = Option<Rc<RefCell<T>>>;
type Originals = Vec<Option<Rc<dyn Any>>>;

thread_local! {
    /// For each call of a batch. Only some problems keep them, since a solution may otherwise
    /// count on being the one owner of each node.
    pub(crate) static ORIGINALS: RefCell<Vec<Originals>> = const { RefCell::new(Vec::new()) };
}

/// The node types belong to the solution's crate, so that it can add traits to them.
pub trait ListShape: Sized {
    fn make(val: i32, next: Option<Box<Self>>) -> Self;
    fn look(&self) -> (i32, &Option<Box<Self>>);
    fn detach(&mut self) -> Option<Box<Self>>;
}

pub trait TreeShape: Sized + 'static {
    fn make(val: i32, children: [Branch<Self>; 2]) -> Self;
    fn look(&self) -> (i32, [Branch<Self>; 2]);
}

#[macro_export]
macro_rules! list_node {
    ($node:ident) => {
        impl $crate::ListShape for $node {
            fn make(val: i32, next: Option<Box<Self>>) -> Self {
                Self { val, next }
            }
            fn look(&self) -> (i32, &Option<Box<Self>>) {
                (self.val, &self.next)
            }
            fn detach(&mut self) -> Option<Box<Self>> {
                self.next.take()
            }
        }
    };
}

#[macro_export]
macro_rules! tree_node {
    ($node:ident) => {
        impl $crate::TreeShape for $node {
            fn make(val: i32, [left, right]: [$crate::Branch<Self>; 2]) -> Self {
                Self { val, left, right }
            }
            fn look(&self) -> (i32, [$crate::Branch<Self>; 2]) {
                (self.val, [self.left.clone(), self.right.clone()])
            }
        }
    };
}

impl Input<'_> {
    pub fn keep_nodes(&mut self) {
        ORIGINALS.with_borrow_mut(|calls| calls.push(Vec::new()));
    }

    #[inline(never)]
    fn table(&mut self) -> Vec<i32> {
        Argument::read(self)
    }
}

#[inline(never)]
fn note(nodes: &mut dyn Iterator<Item = Option<Rc<dyn Any>>>) {
    ORIGINALS.with_borrow_mut(|calls| calls.last_mut().map(|call| call.extend(nodes)));
}

#[inline(never)]
fn original(place: i32) -> Option<Rc<dyn Any>> {
    ORIGINALS.with_borrow(|calls| calls.last()?[place as usize].clone())
}

impl<T: ListShape> Argument for Option<Box<T>> {
    fn read(input: &mut Input) -> Self {
        let (table, mut head) = (input.table(), None);
        note(&mut (0..table.len() / 3).map(|_| None));
        for row in table.rchunks(3) {
            head = Some(Box::new(T::make(row[0], head)));
        }
        head
    }
}

impl<T: TreeShape> Argument for Branch<T> {
    fn read(input: &mut Input) -> Self {
        let table = input.table();
        if let [place] = table[..] {
            return original(place)?.downcast().ok();
        }
        let mut nodes: Vec<Self> = vec![None; table.len() / 4];
        for (at, row) in table.chunks(4).enumerate().rev() {
            let child = |place: i32| nodes.get(place as usize)?.clone();
            let node = T::make(row[0], [child(row[2]), child(row[3])]);
            nodes[at] = Some(Rc::new(RefCell::new(node)));
        }
        note(&mut nodes.iter().map(|node| node.clone().map(|node| node as Rc<dyn Any>)));
        nodes.first()?.clone()
    }
}

/// Numbers the nodes of an answer in the order in which they are met.
struct Table {
    numbers: Vec<i32>,
    origins: HashMap<*const (), i32>,
    places: HashMap<*const (), i32>,
}

impl Table {
    #[inline(never)]
    fn new() -> Self {
        // A batch is called from its end, so the first input gave the last answer.
        let origins = ORIGINALS.with_borrow(|calls| {
            let numbered = calls.first().into_iter().flatten().zip(0..);
            numbered
                .filter_map(|(node, at)| Some((Rc::as_ptr(node.as_ref()?).cast(), at)))
                .collect()
        });
        Self { numbers: Vec::new(), origins, places: HashMap::new() }
    }

    #[inline(never)]
    fn start_row(&mut self, node: *const (), value: i32, links: i32) {
        self.places.entry(node).or_insert(0);
        self.numbers.extend([self.origins.get(&node).copied().unwrap_or(-1), value, links]);
    }

    /// Tells whether the node is new.
    #[inline(never)]
    fn link(&mut self, node: Option<*const ()>) -> bool {
        let next = self.places.len() as i32;
        let place = node.map_or(-1, |node| *self.places.entry(node).or_insert(next));
        self.numbers.push(place);
        place == next
    }

    #[inline(never)]
    fn write(&self, out: &mut String) {
        self.numbers.write(out);
    }
}

impl<T: ListShape> Answer for Option<Box<T>> {
    fn write(&self, out: &mut String) {
        let (mut table, mut link, mut count) = (Table::new(), self, 0);
        while let Some((value, next)) = link.as_ref().map(|node| node.look()) {
            (link, count) = (next, count + 1);
            table.numbers.extend_from_slice(&[
                -1,
                value,
                1,
                if next.is_some() { count } else { -1 },
            ]);
        }
        table.write(out);
    }
}

impl<T: TreeShape> Answer for Branch<T> {
    fn write(&self, out: &mut String) {
        let (mut table, mut met, mut done) = (Table::new(), Vec::from_iter(self.clone()), 0);
        while let Some(node) = met.get(done) {
            let (value, children) = node.borrow().look();
            table.start_row(Rc::as_ptr(node).cast(), value, 2);
            for child in children {
                if table.link(child.as_ref().map(|child| Rc::as_ptr(child).cast())) {
                    met.extend(child);
                }
            }
            done += 1;
        }
        table.write(out);
    }
}

/// An answer whose nodes are dropped one at a time.
pub struct Freed<T: Free>(pub T);

pub trait Free {
    fn free(&mut self);
}

impl<T: Free> Drop for Freed<T> {
    fn drop(&mut self) {
        self.0.free();
    }
}

impl<T: Free + Answer> Answer for Freed<T> {
    fn write(&self, out: &mut String) {
        self.0.write(out);
    }
}

impl<T: Free> Free for Vec<T> {
    fn free(&mut self) {
        self.iter_mut().for_each(T::free);
    }
}

impl<T: ListShape> Free for Option<Box<T>> {
    fn free(&mut self) {
        while let Some(mut node) = self.take() {
            *self = node.detach();
        }
    }
}

impl<T: TreeShape> Free for Branch<T> {
    fn free(&mut self) {
        let mut open = vec![self.take()];
        while let Some(link) = open.pop() {
            if let Some(Ok(node)) = link.map(Rc::try_unwrap) {
                open.extend(node.into_inner().look().1);
            }
        }
    }
}
