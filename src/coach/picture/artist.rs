//! Makes the pictures of a scene.

use std::ops::RangeInclusive;

use super::data::{Drawing, Emphasis, Form, Picture, Pointer};
use super::scene::{Scene, find};
use super::words::bare;
use super::{changes, forms, graph, touched};
use crate::coach::trace::Variable;
use crate::coach::trace::shape::Shape;
use crate::model::Language;
use crate::model::text::one_line;
use crate::problem::script::Look;
use crate::syntax::usage::{Axis, Habits, Usage};

pub struct Artist {
    usage: Usage,
}

impl Artist {
    pub fn new(language: Language, source: &str) -> Self {
        Self { usage: Usage::of(language, source) }
    }

    /// The lines of each loop in the source.
    pub fn loops(&self) -> &[RangeInclusive<usize>] {
        &self.usage.loops
    }

    /// One for each variable, in the order of `scene.after`.
    pub fn pictures(&self, scene: &Scene) -> Vec<Picture> {
        scene.after.iter().map(|it| self.picture(scene, it)).collect()
    }

    /// `variable` may also be one that the scene does not hold, such as a result.
    pub fn picture(&self, scene: &Scene, variable: &Variable) -> Picture {
        self.picture_as(scene, variable, None)
    }

    pub fn picture_as(&self, scene: &Scene, variable: &Variable, look: Option<Look>) -> Picture {
        let habits = self.usage.habits(scene.function_line);
        let (drawing, mut emphasis) = (forms::drawing(variable, habits, look), Emphasis::default());
        match scene.before.iter().find(|it| it.name == variable.name) {
            Some(earlier) if std::ptr::eq(*earlier, variable) => {}
            Some(earlier) => {
                let old = forms::drawing(earlier, habits, look);
                emphasis.is_changed = earlier.value != variable.value || old != drawing;
                if emphasis.is_changed {
                    let is_rebound = self.usage.rebinds(scene.line, &variable.name);
                    changes::mark(&old, &drawing, is_rebound, &mut emphasis);
                }
            }
            None => emphasis.is_changed = true,
        }
        touched::mark(&self.usage, scene, variable, &drawing, &mut emphasis);
        point(habits, scene, variable, &drawing, &mut emphasis);
        Picture { name: one_line(&variable.name), drawing, emphasis }
    }
}

fn point(
    habits: Habits,
    scene: &Scene,
    variable: &Variable,
    drawing: &Drawing,
    emphasis: &mut Emphasis,
) {
    if let Shape::Graph(nodes) = &variable.shape {
        return emphasis.pointers.push(Pointer(one_line(&variable.name), graph::own_cell(nodes)));
    }
    let cells = drawing.cells.len();
    // The names that are drawn, and those that are beyond either end.
    let mut met = Vec::new();
    for pointer in habits.pointers(&variable.name).filter(|it| it.lines.contains(&scene.line)) {
        let is_meant = find(scene.after, &pointer.list).is_some_and(|it| it.name == variable.name);
        let Some(index) = find(scene.after, &pointer.name).filter(|_| is_meant) else { continue };
        let is_column = pointer.axis == Axis::Second;
        if met.contains(&(&pointer.name, is_column)) {
            continue;
        }
        let within = |length: usize| {
            let at = usize::try_from(index.value.as_int()?.checked_add(pointer.offset)?).ok()?;
            (at < length + usize::from(!drawing.is_shortened && length > 0)).then_some(at)
        };
        let at = match (&drawing.form, pointer.axis) {
            (Form::Graph { .. }, Axis::First | Axis::Neighbour) if pointer.offset == 0 => {
                let node = bare(&index.value);
                drawing.cells.iter().position(|it| *it == node)
            }
            (Form::Table { columns }, Axis::First) => within(cells.div_ceil(*columns)),
            (Form::Table { columns }, Axis::Second) => within(*columns),
            (Form::List | Form::Stack | Form::Queue | Form::Deque, Axis::First) => within(cells),
            _ => continue,
        };
        met.push((&pointer.name, is_column));
        let Some(at) = at else { continue };
        let offset =
            if pointer.offset == 0 { String::new() } else { format!("{:+}", pointer.offset) };
        let pointers = if is_column { &mut emphasis.columns } else { &mut emphasis.pointers };
        pointers.push(Pointer(one_line(&pointer.name) + &offset, at));
        emphasis.has_moved |= scene.changes(&pointer.name);
    }
    if drawing.form == Form::List && cells > 0 {
        let names = Vec::from_iter(met.into_iter().map(|(name, _)| name));
        let ends = window(&emphasis.pointers, &names, habits.pairs());
        emphasis.window =
            ends.map(|[low, high]| [low, high.min(cells - 1)]).filter(|[low, high]| low <= high);
    }
}

/// From the lower of a pair that the code treats as bounds, or else between the only two pointers.
/// Bounds that have crossed hold nothing.
fn window(pointers: &[Pointer], names: &[&String], pairs: &[[String; 2]]) -> Option<[usize; 2]> {
    let place = |name: &String| Some(pointers.iter().find(|it| it.0 == *name)?.1);
    match (pairs.iter().find(|pair| pair.iter().all(|it| names.contains(&it))), names) {
        (Some([low, high]), _) => Some([place(low)?, place(high)?]),
        (None, [one, other]) => {
            let (one, other) = (place(one)?, place(other)?);
            Some([one.min(other), one.max(other)])
        }
        _ => None,
    }
}
