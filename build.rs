//! Lists the folders in `locales/`, so that adding a language is adding one file.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

/// Writes the array of each language's code and text, with English first.
fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let folders = fs::read_dir("locales")?.filter_map(Result::ok);
    let folders = folders.filter(|folder| folder.path().join("c4.ftl").is_file());
    let mut codes: Vec<String> =
        folders.filter_map(|folder| folder.file_name().into_string().ok()).collect();
    codes.sort_by_key(|code| (code != "en-US", code.clone()));
    let entry = |code: &String| {
        format!(
            "({code:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/locales/{code}/c4.ftl\")))"
        )
    };
    let entries: Vec<String> = codes.iter().map(entry).collect();
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("locales.rs"),
        format!("[{}]", entries.join(",")),
    )?)
}
