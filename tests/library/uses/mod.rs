//! The uses besides `check`.
