//! Problems that are pasted, and how a file finds its problem.

mod against;
mod authoring;
mod calls;
mod catalogue;
mod identity;
mod own_examples;
mod pasted;
mod personal;
mod placing;
