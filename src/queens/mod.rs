//! What only N-Queens knows.

use crate::judge::{Cell, Picture, Specialist};
use crate::model::Value;

pub struct Queens;

const MAX_DRAWN: usize = 16;

impl Specialist for Queens {
    fn picture(&self, _input: &[Value], item: &Value) -> Option<Picture> {
        let drawable = |row: &&str| {
            (1..=MAX_DRAWN).contains(&row.len()) && row.bytes().all(|byte| byte.is_ascii_graphic())
        };
        let rows = item.as_list().filter(|rows| (1..=MAX_DRAWN).contains(&rows.len()))?;
        let rows = rows
            .iter()
            .map(|row| Some(row.as_text().filter(drawable)?.chars().map(Cell::Plain).collect()));
        Some(Picture { rows: rows.collect::<Option<_>>()?, caption: None })
    }
}
