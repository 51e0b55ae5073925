//! Nodes, classes and the other shapes of a problem.
