use super::types::Python;
use crate::language::backend::Crashes;

/// The driver catches every exception, and says where it was raised.
impl Crashes for Python {}
