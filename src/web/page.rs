//! The page's own files, as `build.rs` has embedded them, and the document that loads them.

use std::borrow::Cow;
use std::path::PathBuf;

use maud::{DOCTYPE, Markup, html};
use miniz_oxide::inflate::decompress_to_vec_zlib;

use crate::model::files::{folder_in, list};

/// Each name with its contents, as HTTP's "deflate". Every name changes with the contents.
static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

const ICON: &str = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'%3E\
    %3Crect width='32' height='32' rx='7' fill='%232563c9'/%3E%3Cpath d='M11 7v18m11-13-10 7 10 6' \
    fill='none' stroke='%23fff' stroke-width='3.4' stroke-linecap='round' stroke-linejoin='round'/%3E%3C/svg%3E";

pub fn is_built() -> bool {
    !files().is_empty()
}

/// For work on the page, a debug build reads what `npm run build` has left in `KATA_PAGE`.
fn files() -> Vec<(String, Cow<'static, [u8]>)> {
    let Some(folder) = folder_in("KATA_PAGE").filter(|_| cfg!(debug_assertions)) else {
        return FILES.iter().map(|&(name, contents)| (name.into(), contents.into())).collect();
    };
    let read = |path: &PathBuf| {
        let contents = miniz_oxide::deflate::compress_to_vec_zlib(&std::fs::read(path).ok()?, 0);
        Some((path.file_name()?.to_str()?.into(), contents.into()))
    };
    list(&folder).unwrap_or_default().iter().filter_map(read).collect()
}

/// With its media type.
pub fn file(name: &str) -> Option<(&'static str, Cow<'static, [u8]>)> {
    let (_, contents) = files().into_iter().find(|(own, _)| own == name)?;
    let kind = match name.rsplit_once('.')?.1 {
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        _ => "text/plain; charset=utf-8",
    };
    Some((kind, contents))
}

fn named(start: &str, ending: &str) -> (String, Cow<'static, [u8]>) {
    let found =
        files().into_iter().find(|(name, _)| name.starts_with(start) && name.ends_with(ending));
    found.unwrap_or_default()
}

fn address(start: &str, ending: &str) -> String {
    format!("/files/{}", named(start, ending).0)
}

fn document(head: Markup, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="light dark";
                link rel="icon" href=(ICON);
                title { "kata" }
                (head)
            }
            body { (body) }
        }
    };
    page.into_string()
}

/// The editor adds styles of its own, under `nonce`.
pub fn shell(nonce: &str, folder_id: &str) -> String {
    let needed = decompress_to_vec_zlib(&named("needed-", ".txt").1).unwrap_or_default();
    let head = html! {
        link rel="stylesheet" href=(address("main-", ".css"));
        link rel="license" href=(address("licences-", ".txt"));
        script type="module" src=(address("main-", ".js")) {}
        @for name in String::from_utf8_lossy(&needed).lines() {
            link rel="modulepreload" href={ "/files/" (name) };
        }
    };
    let body = html! {
        div #app data-nonce=(nonce) data-folder=(folder_id) {}
        noscript { "This page needs JavaScript. All that it does, the command line does too." }
    };
    document(head, body)
}

pub fn locked_out(nonce: &str) -> String {
    let style =
        "body { max-width: 34rem; margin: 20vh auto 0; padding: 0 1rem; font: 16px/1.5 system-ui }";
    let body = html! {
        h1 { "This address has no key" }
        p { "Open the whole address that " code { "kata web" } " printed. It is new each time that kata starts." }
        p { "Whatever you typed here is kept, and comes back then." }
    };
    document(html! { style nonce=(nonce) { (style) } }, body)
}
