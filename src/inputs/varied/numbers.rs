//! Gives an input other numbers, and keeps as much as it can of which are equal and which larger.

use super::arguments::{Argument, leaves_mut};
use super::sight::Sight;
use crate::model::random::Random;
use crate::model::{NodeKind, Type, Value};

/// Pairs that read the same once their digits are joined.
const RUN_TOGETHER: [[[i64; 2]; 2]; 7] = [
    [[1, 11], [11, 1]],
    [[1, 10], [11, 0]],
    [[1, 12], [11, 2]],
    [[2, 11], [21, 1]],
    [[1, 23], [12, 3]],
    [[1, 123], [11, 23]],
    [[1, 212], [12, 12]],
];

struct Cell<'a> {
    number: &'a mut i64,
    /// The parameter, and the place in its tuples.
    column: (&'a str, usize),
    /// Of its tuples.
    width: usize,
    range: (i64, i64),
    is_setting: bool,
}

/// The numbers in some of an input's columns. A weight, say, may change apart from its edge's ends.
pub struct Numbers<'a> {
    cells: Vec<Cell<'a>>,
    /// The other settings, each with its lead over all of `cells`, as `n` has over node numbers.
    bounds: Vec<(&'a mut i64, i64)>,
    random: &'a mut Random,
}

impl<'a> Numbers<'a> {
    pub fn choose(arguments: Vec<Argument<'a>>, random: &'a mut Random) -> Option<Self> {
        let all = Vec::from_iter(arguments.into_iter().flat_map(cells));
        let (style, mut columns) = (random.below(4), Vec::<(_, bool)>::new());
        let mut is_chosen = |cell: &Cell<'a>| {
            if let Some((_, is_chosen)) = columns.iter().find(|(it, _)| *it == cell.column) {
                return *is_chosen;
            }
            let is_chosen = match style {
                0 => !cell.is_setting,
                1 => true,
                2 => !cell.is_setting && cell.column.1 < 2 || random.one_in(3),
                _ => random.one_in(2),
            };
            columns.push((cell.column, is_chosen));
            is_chosen
        };
        let (cells, others): (Vec<_>, Vec<_>) = all.into_iter().partition(&mut is_chosen);
        let greatest = cells.iter().map(|cell| *cell.number).max()?;
        let bounds = (others.into_iter())
            .filter(|cell| cell.is_setting && *cell.number >= greatest && !random.one_in(4))
            .map(|cell| (cell.number.saturating_sub(greatest), cell.number))
            .map(|(lead, number)| (number, lead))
            .collect();
        Some(Self { cells, bounds, random })
    }

    /// Puts `number` in, or what is nearest to it.
    pub fn place(mut self, number: i64) -> Option<()> {
        let at = self.somewhere();
        let (old, (low, high)) = (*self.cells[at].number, self.cells[at].range);
        let new = number.clamp(low, high);
        match self.random.below(8) {
            0 | 1 => self.exchange(old, new),
            2 => *self.cells[at].number = new,
            3 => self.shift(new.checked_sub(self.anchor(old, new))?),
            4 => {
                let from = self.anchor(old, new);
                let is_beyond = |it: i64| if new < from { it <= from } else { it >= from };
                let gap = new.checked_sub(from)?;
                self.map(|it| if is_beyond(it) { it.saturating_add(gap) } else { it });
            }
            5 => {
                let (spared, spares) = (self.any_number(), self.random.one_in(2));
                self.map(|it| if spares && it == spared { it } else { new });
            }
            // A sum or a difference comes to it.
            6 => {
                let other = self.any_number().saturating_mul(self.random.pick(&[1, -1]));
                self.exchange(old, number.checked_sub(other)?);
            }
            _ => {
                let unit = number / self.random.pick(&[1, 2, 2, 4, 10]);
                self.map(|it| it.saturating_mul(unit));
            }
        }
        self.finish()
    }

    /// Spreads the numbers out, or crowds them at the ends of their range.
    pub fn rescale(mut self) -> Option<()> {
        let (least, greatest) = self.extremes();
        let at = self.somewhere();
        let (low, high) = self.cells[at].range;
        let width = high.checked_sub(low)?;
        let reach = if self.random.one_in(2) { width } else { self.magnitude(width) };
        match self.random.below(5) {
            0 => {
                let farthest = least.saturating_abs().max(greatest).max(1);
                let factor = (reach.min(high) / farthest).max(1);
                self.map(|it| it.saturating_mul(factor));
            }
            1 => {
                let middle = self.any_number();
                let (down, up) = (least.checked_sub(low)?, high.checked_sub(greatest)?);
                self.map(|it| it.saturating_add(if it < middle { -down } else { up }));
            }
            2 => {
                let sum = least.saturating_add(self.random.pick(&[greatest, high]));
                self.map(|it| sum.saturating_sub(it));
            }
            _ => {
                let mut old = Vec::from_iter(self.cells.iter().map(|cell| *cell.number));
                old.sort_unstable();
                old.dedup();
                let start = self.random.pick(&[0, -reach / 2, low, high - reach]);
                let start = start.clamp(low, high - reach);
                let room = reach.checked_sub(old.len() as i64 - 1).filter(|room| *room >= 0)?;
                let mut new = Vec::from_iter(old.iter().map(|_| self.random.long(0..=room)));
                new.sort_unstable();
                self.map(|it| {
                    let rank = old.partition_point(|other| *other < it);
                    start + new[rank] + rank as i64
                });
            }
        }
        self.finish()
    }

    /// Brings in numbers that a key built with `step` would take for each other: either side by
    /// side, or one where the other belongs. Without a step, it is a key of joined digits.
    pub fn confuse(mut self, step: Option<i64>, sight: Sight) -> Option<()> {
        let at = self.somewhere();
        let mut twins = match step {
            Some(step) => self.twins(at, step)?,
            None => self.look_alikes(at),
        };
        self.random.shuffle(&mut twins);
        let [one, other] = twins;
        let mut at = self.plant(at, &one)?;
        if self.random.one_in(2) {
            let (first, elsewhere) = (at, self.somewhere());
            at = self.plant(elsewhere, &other)?;
            self.match_the_rest(first, at);
        }
        let shown = if sight == Sight::Blind { one } else { other };
        self.cells[at..].iter_mut().zip(shown).for_each(|(cell, number)| *cell.number = number);
        self.finish()
    }

    /// A key of three numbers is equal only if the third is too.
    fn match_the_rest(&mut self, from: usize, to: usize) {
        let (column, width) = (self.cells[from].column, self.cells[from].width);
        if width == 3 && self.cells[to].column == column && self.random.one_in(2) {
            let third = |at: usize| if column.1 == 0 { at + 2 } else { at.saturating_sub(1) };
            if third(from).max(third(to)) < self.cells.len() {
                *self.cells[third(to)].number = *self.cells[third(from)].number;
            }
        }
    }

    /// Adds `amount` to one number. What its range has no room for goes to the rest of its column.
    pub fn add(mut self, mut amount: i64) -> Option<()> {
        let at = self.somewhere();
        let column = self.cells[at].column;
        self.cells.rotate_left(at);
        for cell in self.cells.iter_mut().filter(|cell| cell.column == column) {
            let new = cell.number.saturating_add(amount).min(cell.range.1).max(cell.range.0);
            amount = amount.checked_sub(new.checked_sub(*cell.number)?)?;
            *cell.number = new;
        }
        self.finish()
    }

    pub fn nudge(mut self) -> Option<()> {
        let (at, other) = (self.somewhere(), self.any_number());
        let own = *self.cells[at].number;
        *self.cells[at].number =
            self.random.pick(&[own.checked_add(1)?, own.checked_sub(1)?, other]);
        self.finish()
    }

    /// Equal modulo `step`, or as two digits in that base.
    fn twins(&mut self, at: usize, step: i64) -> Option<[Vec<i64>; 2]> {
        let (own, (low, high)) = (*self.cells[at].number, self.cells[at].range);
        let top = high.checked_sub(step).filter(|top| *top >= low)?;
        let lower = self.random.pick(&[own, own, 0, low, top]).clamp(low, top);
        if self.random.one_in(3) {
            return Some([vec![lower], vec![lower + step]]);
        }
        let digit = self.any_number().clamp(low, high - 1);
        let mut twins = [vec![digit, lower + step], vec![digit + 1, lower]];
        if self.random.one_in(4) {
            twins.iter_mut().for_each(|pair| pair.reverse());
        }
        Some(twins)
    }

    fn look_alikes(&mut self, at: usize) -> [Vec<i64>; 2] {
        let (own, high) = (*self.cells[at].number, self.cells[at].range.1);
        let pair = match self.random.below(10) {
            // Python gives these one hash.
            0 => [-1, -2],
            1 => [own, own.saturating_neg()],
            2 => self.random.pick(&[[2, 12], [1, 11], [1, 10]]),
            // A float holds only one of them.
            3 => [high, high.saturating_sub(1)],
            _ => return self.random.pick(&RUN_TOGETHER).map(Vec::from),
        };
        pair.map(|number| vec![number])
    }

    /// Has `numbers` stand in a row near `at`, and gives the place of the first.
    fn plant(&mut self, at: usize, numbers: &[i64]) -> Option<usize> {
        let at = at.min(self.cells.len().checked_sub(numbers.len())?);
        let place = self.cells[at].column.1;
        let ends_a_tuple = self.cells.get(at + 1).is_some_and(|next| next.column.1 < place);
        let at = at.saturating_sub(usize::from(numbers.len() > 1 && ends_a_tuple));
        let style = self.random.below(4);
        for (at, &new) in (at..).zip(numbers) {
            let (old, column) = (*self.cells[at].number, self.cells[at].column);
            match style {
                0 | 1 => self.exchange(old, new),
                2 => {
                    let gap = new.checked_sub(old)?;
                    let mates = self.cells.iter_mut().filter(|cell| cell.column == column);
                    mates.for_each(|cell| *cell.number = cell.number.saturating_add(gap));
                }
                _ => {}
            }
        }
        self.cells[at..].iter_mut().zip(numbers).for_each(|(cell, new)| *cell.number = *new);
        Some(at)
    }

    /// Which number is to become `new`: `old`, or the outermost if that one would be pushed out.
    fn anchor(&self, old: i64, new: i64) -> i64 {
        let (least, greatest) = self.extremes();
        let fits = |cell: &Cell| {
            let moved = cell.number.saturating_add(new.saturating_sub(old));
            (cell.range.0..=cell.range.1).contains(&moved)
        };
        match self.cells.iter().all(fits) {
            true => old,
            false if new < old => least,
            false => greatest,
        }
    }

    /// A setting may be the sum of two items.
    fn shift(&mut self, gap: i64) {
        let doubled = gap.saturating_mul(self.random.pick(&[1, 1, 2]));
        for cell in &mut self.cells {
            *cell.number = cell.number.saturating_add(if cell.is_setting { doubled } else { gap });
        }
    }

    fn exchange(&mut self, one: i64, other: i64) {
        self.map(|it| match it {
            _ if it == one => other,
            _ if it == other => one,
            _ => it,
        });
    }

    fn map(&mut self, change: impl Fn(i64) -> i64) {
        self.cells.iter_mut().for_each(|cell| *cell.number = change(*cell.number));
    }

    /// The first and the last are favoured, since loops begin and end there.
    fn somewhere(&mut self) -> usize {
        let (any, last) = (self.random.below(self.cells.len()), self.cells.len() - 1);
        self.random.pick(&[any, any, any, any, 0, last])
    }

    fn any_number(&mut self) -> i64 {
        *self.cells[self.random.below(self.cells.len())].number
    }

    fn extremes(&self) -> (i64, i64) {
        let numbers = self.cells.iter().map(|cell| *cell.number);
        numbers.fold((i64::MAX, i64::MIN), |(least, most), it| (least.min(it), most.max(it)))
    }

    /// Each count of digits is as likely as any other.
    fn magnitude(&mut self, most: i64) -> i64 {
        most >> self.random.below(most.max(1).ilog2() as usize + 1)
    }

    /// `None` if a number has left its range.
    fn finish(self) -> Option<()> {
        let greatest = self.extremes().1;
        for (bound, lead) in self.bounds {
            *bound = greatest.saturating_add(lead).max(*bound);
        }
        let fits = |cell: &Cell| (cell.range.0..=cell.range.1).contains(cell.number);
        self.cells.iter().all(fits).then_some(())
    }
}

fn cells(argument: Argument<'_>) -> Vec<Cell<'_>> {
    let width = argument.tuple().unwrap_or(1);
    let Argument { name, ty, range, is_setting, value, .. } = argument;
    // A link is written as a number too, and is no value.
    let stride = match ty.leaf() {
        Type::Int | Type::Long | Type::Node(NodeKind::List | NodeKind::Tree) => 1,
        Type::Node(NodeKind::Random) => 2,
        _ => return Vec::new(),
    };
    let leaves = leaves_mut(value).into_iter().step_by(stride).enumerate();
    Vec::from_iter(leaves.filter_map(|(at, leaf)| match leaf {
        Value::Int(number) => {
            Some(Cell { number, column: (name, at % width), width, range, is_setting })
        }
        _ => None,
    }))
}
