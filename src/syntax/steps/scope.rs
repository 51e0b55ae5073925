//! The variables that are in scope at a point, and which of them can be read there.

use super::table::Binding;

/// The ids of the variables that have a value on every way to a point. `None` if no way leads there.
pub type Flow = Option<Vec<usize>>;

/// Where two ways join.
pub fn meet(one: Flow, other: Flow) -> Flow {
    match (one, other) {
        (Some(mut one), Some(other)) => {
            one.retain(|id| other.contains(id));
            Some(one)
        }
        (one, other) => one.or(other),
    }
}

#[derive(Default)]
pub struct Scope {
    /// The innermost last.
    pub variables: Vec<Binding>,
    /// How many of them belong to what is around the current function.
    pub outer: usize,
    pub flow: Flow,
}

impl Scope {
    pub fn declare(&mut self, binding: Binding) {
        self.set(binding.id, !binding.lacks_value);
        // It may have been hoisted.
        if !self.variables[self.outer..].iter().any(|it| it.id == binding.id) {
            self.variables.push(binding);
        }
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.variables.iter().rfind(|it| it.name == name).map(|it| it.id)
    }

    pub fn set(&mut self, id: usize, has_value: bool) {
        if let Some(flow) = &mut self.flow {
            flow.retain(|it| *it != id);
            flow.extend(has_value.then_some(id));
        }
    }

    pub fn join(&mut self, other: Flow) {
        self.flow = meet(self.flow.take(), other);
    }

    pub fn set_all(&mut self) {
        self.flow = Some(self.variables.iter().map(|it| it.id).collect());
    }

    /// A `goto` may lead here from anywhere, and past the declarations after `skipped_from`.
    pub fn pass_label(&mut self, skipped_from: usize) {
        if self.flow.is_none() {
            self.set_all();
        }
        let is_fragile =
            |it: &&Binding| it.setup.is_some() && it.id > skipped_from || !it.spoilt_by.is_empty();
        for id in Vec::from_iter(self.variables.iter().filter(is_fragile).map(|it| it.id)) {
            self.set(id, false);
        }
    }

    /// The id, the name and the reading of each variable to show. `is_used` picks the outer ones.
    pub fn readable(&self, is_used: &dyn Fn(usize) -> bool) -> Vec<(usize, String, String)> {
        let mut found = Vec::new();
        for (at, it) in self.variables.iter().enumerate() {
            let is_wanted = at >= self.outer || it.is_implied || is_used(it.id);
            let has_value = self.flow.as_ref().is_some_and(|flow| flow.contains(&it.id));
            let Some(reading) = it.reading.clone().filter(|_| is_wanted && has_value) else {
                continue;
            };
            if !self.variables[at + 1..].iter().any(|later| later.name == it.name) {
                found.push((it.id, it.name.clone() + if it.is_opened { "." } else { "" }, reading));
            } else if let Some(alias) = &it.alias {
                found.push((it.id, alias.clone(), alias.clone()));
            }
        }
        found
    }
}
