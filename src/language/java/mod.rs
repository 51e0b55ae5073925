mod build;
mod crashes;
mod declarations;
mod glue;
mod lists;
mod needs;
mod standalone;
mod toolchain;
mod types;

pub use lists::take_own_lists;
pub use types::Java;
