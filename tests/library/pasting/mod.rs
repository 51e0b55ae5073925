//! Problems that are pasted, and how a file finds its problem.
