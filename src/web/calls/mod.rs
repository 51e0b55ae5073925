//! All that the page can ask for. Each call makes a request of `app`, and holds no rule of its own.

mod files;
mod learning;
mod mock;
mod solving;
mod studying;
mod table;

use self::table::Cost::{Quick, Run};
pub use table::{Cost, Handler, Table, Typed};

pub fn all(table: &mut impl Table) {
    table.add("overview", Quick, files::overview);
    table.add("toolchains", Quick, files::toolchains);
    table.add("open", Quick, files::open);
    table.add("read", Quick, files::read);
    table.add("save", Quick, files::save);
    table.add("keep", Quick, files::keep);
    table.add("keep_copy", Quick, files::keep_copy);
    table.add("paste", Run, files::paste);

    table.add("prepare", Run, solving::prepare);
    table.add("run", Run, solving::run);
    table.add("submit", Run, solving::submit);
    table.add("keep_case", Run, solving::keep_case);
    table.add("why", Run, solving::why);
    table.add("trace", Run, solving::trace);
    table.add("compare", Run, solving::compare);

    table.add("hint", Quick, learning::hint);
    table.add("solutions", Quick, learning::solutions);
    table.add("walk", Run, learning::walk);
    table.add("topic", Quick, learning::topic);
    table.add("note", Quick, learning::note);

    table.add("list", Quick, studying::list);
    table.add("next", Quick, studying::next);
    table.add("plan", Quick, studying::plan);
    table.add("clear_plan", Quick, studying::clear_plan);
    table.add("mark", Quick, studying::mark);
    table.add("rate", Quick, studying::rate);
    table.add("history", Quick, studying::history);
    table.add("source", Quick, studying::source);

    table.add("begin_mock", Run, mock::begin);
    table.add("mock_step", Quick, mock::step);
    table.add("mock_run", Run, mock::run);
    table.add("mock_advance", Run, mock::advance);
}
