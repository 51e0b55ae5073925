//! Opens the learner's browser, without showing the secret to others.

use std::io::Write;

use anyhow::Result;
use maud::html;
use tempfile::NamedTempFile;

/// Every user can see a command's arguments, so the address goes into a file that only its owner
/// can read. That is in the current folder, since a confined browser cannot read the temporary one.
pub fn open(url: &str) -> Result<NamedTempFile> {
    let mut file =
        tempfile::Builder::new().prefix("kata-open-").suffix(".html").tempfile_in(".")?;
    let page = html! {
        meta charset="utf-8";
        meta http-equiv="refresh" content={ "0;url=" (url) };
        a href=(url) { "Open kata" }
    };
    file.write_all(page.into_string().as_bytes())?;
    open::that_detached(std::path::absolute(file.path())?)?;
    Ok(file)
}
