//! What a file does with its variables: which are stacks or graphs, which integers are places in a
//! list, and which cells each statement reads. The names of nodes here are those of all grammars.

mod loops;
mod pointers;
mod roles;
mod survey;
mod terms;
#[cfg(test)]
mod tests;
mod touches;

pub use pointers::Axis;
pub use roles::Role;
pub use survey::{Habits, Usage};
pub use terms::{Place, Term};
pub use touches::{Proof, Touch};
