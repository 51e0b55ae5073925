//! The cells that a line read and assigned, worked out from the variables before it.

use super::data::{Drawing, Emphasis, Form};
use super::scene::{Scene, find};
use super::words::{bare, written};
use crate::coach::trace::Variable;
use crate::coach::trace::shape::{Container, Shape};
use crate::model::Value;
use crate::syntax::usage::{Place, Proof, Term, Touch, Usage};

pub fn mark(
    usage: &Usage,
    scene: &Scene,
    variable: &Variable,
    drawing: &Drawing,
    emphasis: &mut Emphasis,
) {
    for touch in usage.touches(scene.line).filter(|it| Usage::means(&it.place.name, &variable.name))
    {
        let Some(earlier) = find(scene.before, &touch.place.name) else { continue };
        let is_same = earlier.name == variable.name && !usage.rebinds(scene.line, &variable.name);
        if is_same
            && has_run(touch, scene)
            && let Some(cell) = cell_of(&touch.place, scene, [earlier, variable], drawing)
        {
            let cells = if touch.is_write { &mut emphasis.written } else { &mut emphasis.read };
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
    }
    emphasis.read.retain(|cell| !emphasis.written.contains(cell));
}

fn has_run(touch: &Touch, scene: &Scene) -> bool {
    let goes_on = touch.lines.start() != touch.lines.end()
        && scene.next_line.is_some_and(|it| touch.lines.contains(&it));
    let is_proved = match &touch.proof {
        Proof::Needless => true,
        Proof::Entered(body) => scene.next_line.is_some_and(|it| body.contains(&it)),
        Proof::Changed(name) => scene.changes(name),
    };
    // A call on the line may have moved an index before it was used.
    let is_steady = |name: &&str| touch.targets.iter().any(|it| it == name) || !scene.changes(name);
    scene.has_run && !goes_on && is_proved && touch.place.depends_on().iter().all(is_steady)
}

fn cell_of(
    place: &Place,
    scene: &Scene,
    [old, new]: [&Variable; 2],
    drawing: &Drawing,
) -> Option<usize> {
    let index = |at: usize| evaluate(place.indices.get(at)?, scene.before);
    let within = |at: usize, list: &Value| position(place, &index(at)?, list, old.is_shortened);
    // In a list that has grown or shrunk, the cell may have moved.
    let is_steady = old.value.length() == new.value.length();
    let cell = match (&drawing.form, &old.shape) {
        (Form::Map, Shape::Map(entries)) => {
            let key = index(0).filter(|key| entries.iter().any(|[it, _]| it.value == *key))?;
            let key = written(&key);
            2 * drawing.cells.iter().step_by(2).position(|it| *it == key)? + 1
        }
        (Form::Graph { .. }, Shape::Plain | Shape::List(..) | Shape::Map(_)) => {
            let node = bare(&index(0)?);
            drawing.cells.iter().position(|it| *it == node)?
        }
        (Form::Table { columns }, _) if is_steady => {
            let row = within(0, &old.value)?;
            row * columns + within(1, old.value.items().get(row)?).filter(|it| it < columns)?
        }
        // It is drawn the other way round.
        (Form::Stack, Shape::List(Container::Queue, _)) => return None,
        (Form::List | Form::Stack | Form::Queue | Form::Deque | Form::Heap, _) if is_steady => {
            within(0, &old.value)?
        }
        _ => return None,
    };
    (cell < drawing.cells.len()).then_some(cell)
}

fn position(place: &Place, index: &Value, list: &Value, is_shortened: bool) -> Option<usize> {
    let (index, length) = (index.as_int()?, list.length()?);
    let counts_back = index < 0 && place.counts_back && !is_shortened;
    usize::try_from(if counts_back { index + length as i64 } else { index })
        .ok()
        .filter(|it| *it < length)
}

fn evaluate(term: &Term, variables: &[&Variable]) -> Option<Value> {
    let number = match term {
        Term::Number(number) => *number,
        Term::Place(place) => return value_at(place, variables),
        Term::Length(place) => {
            find(variables, &place.name).filter(|it| !it.is_shortened)?;
            countable(value_at(place, variables)?)?.length()? as i64
        }
        Term::Code(letter) => match evaluate(letter, variables)? {
            Value::Text(text) if text.len() == 1 => i64::from(text.as_bytes()[0]),
            other => other.as_int()?,
        },
        Term::Tuple(terms) => {
            return terms
                .iter()
                .map(|it| evaluate(it, variables))
                .collect::<Option<_>>()
                .map(Value::List);
        }
        Term::Operation(sides, operator) => {
            let [left, right] = [0, 1].map(|side| evaluate(&sides[side], variables)?.as_int());
            operate(left?, operator, right?)?
        }
        Term::Unknown => return None,
    };
    Some(Value::Int(number))
}

/// Only where all the languages agree.
fn operate(left: i64, operator: &str, right: i64) -> Option<i64> {
    match operator {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        _ if left < 0 || right <= 0 => None,
        "/" if left % right == 0 => Some(left / right),
        "//" => Some(left / right),
        "%" => Some(left % right),
        ">>" if right < 32 => Some(left >> right),
        _ => None,
    }
}

fn countable(value: Value) -> Option<Value> {
    value.as_text().is_none_or(str::is_ascii).then_some(value)
}

fn value_at(place: &Place, variables: &[&Variable]) -> Option<Value> {
    let variable = find(variables, &place.name)?;
    let mut value = variable.value.clone();
    for (depth, index) in place.indices.iter().enumerate() {
        let index = evaluate(index, variables)?;
        value = match &variable.shape {
            Shape::Map(entries) if depth == 0 => {
                entries.iter().find(|[key, _]| key.value == index)?[1].value.clone()
            }
            _ => {
                let at = position(place, &index, &value, variable.is_shortened)?;
                countable(value)?.pieces()?.swap_remove(at)
            }
        };
    }
    Some(value)
}
