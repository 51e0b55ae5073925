//! The folder, and the files that the editor has open.

use serde::{Deserialize, Serialize};

use super::table::{Nothing, given};
use crate::app::{
    self, Context, FileText, Opened, Outcome, Overview, PastedProblem, Stored, Toolchains,
};
use crate::model::Language;
use crate::web::site::Site;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpenRequest {
    problem: String,
    file: Option<String>,
    language: Option<Language>,
    review: bool,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FileName {
    file: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SaveRequest {
    file: String,
    text: String,
    /// The version that the text was made from.
    base: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CopyRequest {
    file: String,
    text: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PasteRequest {
    statement: String,
    code: String,
    language: Language,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FolderOverview {
    folder: String,
    #[serde(flatten)]
    overview: Overview,
}

pub fn overview(site: &Site, _: Nothing, context: &Context) -> Outcome<FolderOverview> {
    let folder = site.folder.real_path().to_string_lossy().into_owned();
    Ok(app::overview(&site.folder, site.pack.as_deref(), context)?
        .map(|overview| FolderOverview { folder, overview }))
}

pub fn toolchains(_: &Site, _: Nothing, context: &Context) -> Outcome<Toolchains> {
    app::toolchains(context)
}

pub fn open(site: &Site, request: OpenRequest, context: &Context) -> Outcome<Opened> {
    let OpenRequest { problem, file, language, review } = request;
    app::open(
        &site.folder,
        &app::Open { pack: site.pack.clone(), problem, file, language, review },
        context,
    )
}

pub fn read(site: &Site, FileName { file }: FileName, _: &Context) -> Outcome<FileText> {
    given(site.folder.read(&file)?)
}

pub fn save(
    site: &Site,
    SaveRequest { file, text, base }: SaveRequest,
    _: &Context,
) -> Outcome<Stored> {
    given(site.folder.save(&file, &text, base.as_deref())?)
}

pub fn keep(
    site: &Site,
    CopyRequest { file, text }: CopyRequest,
    _: &Context,
) -> Outcome<FileName> {
    given(FileName { file: site.folder.keep(&file, &text)? })
}

pub fn keep_copy(
    site: &Site,
    CopyRequest { file, text }: CopyRequest,
    _: &Context,
) -> Outcome<FileName> {
    given(FileName { file: site.folder.keep_copy(&file, &text)? })
}

pub fn paste(site: &Site, request: PasteRequest, context: &Context) -> Outcome<PastedProblem> {
    if site.pack.is_some() {
        let said = "a pasted problem goes into your personal pack, which --pack hides; start kata web without it";
        return Err(app::Error::new(app::ErrorKind::Input, said));
    }
    let PasteRequest { statement, code, language } = request;
    app::paste(&site.folder, &app::Paste { statement, code, language }, context)
}
