//! What only N-Queens knows.

mod board;
mod examiner;
pub mod search;

pub use board::{Attack, Square, between};

use crate::judge::{Examiner, Picture, Specialist};
use crate::model::Value;

pub struct Queens;

impl Specialist for Queens {
    fn picture(&self, input: &[Value], item: &Value) -> Option<Picture> {
        board::picture(item, size(input))
    }

    fn examiner(&self) -> Box<dyn Examiner> {
        Box::<examiner::Evidence>::default()
    }
}

fn size(input: &[Value]) -> usize {
    input.first().and_then(Value::as_int).and_then(|n| n.try_into().ok()).unwrap_or(0)
}
