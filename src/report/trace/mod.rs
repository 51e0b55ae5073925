//! A trace in the terminal, and as a page.

use super::page::Page;
use crate::coach::trace::{Marks, Trace};

/// `unfolded` shows every call, however many screens that takes.
pub fn draw(_page: &mut Page, _trace: &Trace, _marks: &Marks, _unfolded: bool) {}

pub fn html(_trace: &Trace, _marks: &Marks) -> String {
    String::new()
}
