//! Finds the line by whose doing a wrong item enters the list that ends as the answer.
//!
//! The list is followed by what it holds, since each call may have its own name for it.

use std::collections::BTreeSet;

use regex_lite::Regex;

use super::answer::{Answer, Surplus};
use super::lists::{History, Lists};
use crate::coach::trace::Trace;
use crate::model::Value;
use crate::model::text::identifiers;

/// What follows a list's name where a line writes into an item: `[i] *= x`, `.get(i).add(x)`.
const REWRITE: &str = r"(?x) \.set\( | \.\w+_mut\(
    | (\[ | \.(at|back|get)\w*\() .* [\])] \s* ([-+*/%|&^]?=[^=] | \+\+ | -- | \.(add|append|push))";

pub struct Entries<'a> {
    trace: &'a Trace,
    answer: &'a Answer<'a>,
    lines: Vec<&'a str>,
    lists: Lists<'a>,
    /// The lists that are handed back as the answer.
    answers: Vec<usize>,
    /// Each function's line and variable that ends as the whole answer in some call.
    holders: BTreeSet<(usize, &'a str)>,
    /// The lines that can write into an item of one of these, whether they ran or not.
    pub rewriting: Vec<usize>,
}

pub struct Entry<'a> {
    pub step: usize,
    pub name: &'a str,
    /// The line spoils an item that the answer should have.
    pub was_right: bool,
}

/// A list, and the place in its values from which it has the item.
type Arrival = (usize, usize);

impl<'a> Entries<'a> {
    pub fn of(trace: &'a Trace, answer: &'a Answer<'a>) -> Self {
        let (lists, lines) = (Lists::of(trace), Vec::from_iter(trace.source.lines()));
        let (mut answers, mut holders, mut words) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
        for (id, list) in lists.all.iter().enumerate().filter(|(_, it)| answer.is(it.last())) {
            let call = &trace.calls[list.call];
            holders.insert((call.line, list.name));
            words.insert(list.word());
            if call.parent.is_none() || call.returned.iter().any(|it| answer.is(&it.value)) {
                answers.push(id);
            }
        }
        let rewriting = words.iter().flat_map(|word| rewriting(&lines, word)).collect();
        Self { trace, answer, lines, lists, answers, holders, rewriting }
    }

    pub fn find(&self, surplus: &Surplus) -> Option<Entry<'a>> {
        if surplus.key.length().is_none() && !self.is_returned_by_name() {
            return None;
        }
        // A list that has it later than another is a copy of that one.
        let arrivals = Vec::from_iter(self.answers.iter().map(|&it| self.arrival(it, surplus)));
        let first = arrivals.iter().map(|&it| self.time(it)).min()?;
        let mut names: Vec<_> = arrivals.into_iter().filter(|&it| self.time(it) == first).collect();
        while let Some(inner) = self.inner(&names, surplus) {
            names = inner;
        }
        names.into_iter().find_map(|it| self.blamed(it, surplus))
    }

    /// Any list of numbers may equal a short answer by chance.
    fn is_returned_by_name(&self) -> bool {
        self.answers.iter().map(|&id| &self.lists.all[id]).any(|list| {
            let last = self.trace.steps.iter().rposition(|step| step.call == list.call);
            let returned = self.trace.calls[list.call].returned.as_ref();
            returned.is_some_and(|it| it.value.as_list().is_none())
                || last.is_some_and(|step| self.names(step, list))
        })
    }

    fn names(&self, step: usize, list: &History) -> bool {
        let line = self.lines.get(self.trace.steps[step].line.wrapping_sub(1));
        line.is_some_and(|line| identifiers(line).any(|word| word == list.word()))
    }

    /// From where it stays, since a list that was added without a copy goes on changing.
    fn arrival(&self, list: usize, surplus: &Surplus) -> Arrival {
        let mut values = self.lists.all[list].values.iter();
        (list, values.rposition(|it| !self.answer.has_copy(it.1, surplus)).map_or(0, |at| at + 1))
    }

    /// How many steps had run by then.
    fn time(&self, (list, at): Arrival) -> usize {
        let list = &self.lists.all[list];
        list.values[at].0.map_or(self.trace.calls[list.call].steps_before, |step| step + 1)
    }

    /// The step, with the list before and after it. `None` if the list began with the item.
    fn change(&self, (list, at): Arrival) -> Option<(usize, &'a Value, &'a Value)> {
        let values = &self.lists.all[list].values;
        Some((values[at].0?, values[at.checked_sub(1)?].1, values[at].1))
    }

    fn is_holder(&self, list: &History<'a>) -> bool {
        self.holders.contains(&(self.trace.calls[list.call].line, list.name))
    }

    /// The same arrival, as a call that the line made saw it, under each name that it has there.
    fn inner(&self, outer: &[Arrival], surplus: &Surplus) -> Option<Vec<Arrival>> {
        let (step, before, after) = outer.iter().find_map(|&it| self.change(it))?;
        let is_the_list = |list: &History<'a>| {
            let (first_step, first) = list.values[0];
            self.is_holder(list)
                || first_step.is_none()
                    && self.answer.includes(first, before)
                    && self.answer.includes(after, list.last())
        };
        let gains_it = |arrival: &Arrival| {
            self.change(*arrival).is_some_and(|(_, old, new)| {
                self.answer.has_copy(new, surplus) && !self.answer.has_copy(old, surplus)
            }) && is_the_list(&self.lists.all[arrival.0])
        };
        let changes = self.lists.changes[self.lists.inside[step].clone()].iter().rev();
        changes
            .map(|changes| Vec::from_iter(changes.iter().copied().filter(gains_it)))
            .find(|names| !names.is_empty())
    }

    fn blamed(&self, arrival: Arrival, surplus: &Surplus) -> Option<Entry<'a>> {
        let ((step, before, after), list) = (self.change(arrival)?, &self.lists.all[arrival.0]);
        // The item may be only half made, and waiting for that other line.
        if self.rewriting.iter().any(|&line| line != self.trace.steps[step].line) {
            return None;
        }
        let (old, new) = (before.items(), after.items());
        let (is_named, is_alone) = (self.names(step, list), self.lists.inside[step].is_empty());
        let entry = |was_right| Entry { step, name: list.name, was_right };
        if old.len() != new.len() {
            // Many at once into an empty list are a filler, or a copy of another list.
            let is_added =
                (!old.is_empty() || new.len() == 1) && self.answer.includes(after, before);
            return (is_added && (is_named || is_alone)).then(|| entry(false));
        }
        let differing = Vec::from_iter((0..new.len()).filter(|&at| old[at] != new[at]));
        let at = *differing.iter().find(|&&at| self.answer.key(&new[at]) == surplus.key)?;
        let is_blank = new[at].as_list().is_none() || old[at].items().is_empty();
        if is_named && is_blank && differing.len() == 1 && self.is_written_once(at) {
            return Some(entry(false));
        }
        let is_spoilt = !is_blank && self.answer.lacks(&old[at]);
        (is_spoilt && (is_named || is_alone)).then(|| entry(true))
    }

    /// Where a cell is worked on in rounds, the last round is no more to blame than the first.
    fn is_written_once(&self, at: usize) -> bool {
        let values =
            self.lists.all.iter().filter(|it| self.is_holder(it)).flat_map(|it| &it.values);
        BTreeSet::from_iter(values.filter_map(|(_, list)| list.items().get(at))).len() <= 2
    }
}

/// The numbers of the lines that write into an item of the list called `name`.
fn rewriting(lines: &[&str], name: &str) -> Vec<usize> {
    let pattern = format!(r"(^|\W){}({REWRITE})", regex_lite::escape(name));
    // A name from a recorder may be too long for a pattern.
    let Ok(pattern) = Regex::new(&pattern) else { return Vec::new() };
    (1..=lines.len()).filter(|line| pattern.is_match(lines[line - 1])).collect()
}

#[cfg(test)]
mod tests {
    use super::rewriting;

    #[test]
    fn a_write_into_an_item_is_seen_in_any_language() {
        let writes = [
            "out[i] *= right",
            "out[len(out)-1][1] = end",
            "this.out[at[i]]++;",
            "out[depth].push_back(n);",
            "out.set(i, n);",
            "out.get(depth).add(n);",
            "out.back()[1] = end;",
            "if let Some(last) = out.last_mut() {",
        ];
        assert_eq!(rewriting(&writes, "out"), Vec::from_iter(1..=writes.len()));
        let others = [
            "int[] out = new int[n];",
            "if (out[i] == 1 || out[j] <= 2)",
            "out.push([...path]);",
            "out = append(out, out[i]+1)",
            "without[i] = 1",
            "return out.stream().mapToInt(i -> i).toArray();",
        ];
        assert_eq!(rewriting(&others, "out"), [0; 0]);
    }
}
