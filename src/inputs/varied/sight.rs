/// Whether to make the input as it is, or as it seems to a solution that overlooks a subtle change.
#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    True,
    Blind,
}
