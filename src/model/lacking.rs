use std::fmt;

/// This machine cannot judge a file: it lacks a toolchain, a new enough one, a library or CPU time.
/// That is never the file's fault, so it is an error and not a verdict.
#[derive(Clone, Debug)]
pub struct Lacking(pub String);

impl fmt::Display for Lacking {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Lacking {}
