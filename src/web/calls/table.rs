//! The shape of a call. The server finds one by its name, and a test writes down its types.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
#[cfg(test)]
pub use ts_rs::TS as Typed;

use crate::app::{Context, Noted, Outcome};
use crate::web::site::Site;

/// Only the test build knows a type's TypeScript.
#[cfg(not(test))]
pub trait Typed {}
#[cfg(not(test))]
impl<T> Typed for T {}

pub type Handler<Asked, Given> = fn(&Site, Asked, &Context) -> Outcome<Given>;

#[derive(Clone, Copy, PartialEq)]
pub enum Cost {
    /// It is never kept waiting by runs.
    Quick,
    /// It builds or runs code.
    Run,
}

pub trait Table {
    fn add<Asked, Given>(&mut self, name: &str, cost: Cost, handler: Handler<Asked, Given>)
    where
        Asked: DeserializeOwned + Typed + 'static,
        Given: Serialize + Typed + 'static;
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Nothing {}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OfProblem {
    pub problem: String,
}

/// A page of its own, for a frame.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    pub address: String,
}

pub fn given<T>(value: T) -> Outcome<T> {
    Ok(Noted { value, notes: Vec::new() })
}

/// The report that `draw` makes of a result, with that result's notes.
pub fn report<T>(site: &Site, noted: Noted<T>, draw: fn(&T) -> String) -> Outcome<Report> {
    let html = draw(&noted.value);
    Ok(Noted { value: Report { address: site.reports().add(html)? }, notes: noted.notes })
}
