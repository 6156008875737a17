//! Turns a compiled module into `advent_bg.wasm`, and the `advent.js` and `advent.d.ts` that call it.

use std::env;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else { bail!("usage: bind MODULE FOLDER") };
    Bindgen::new()
        .input_path(module)
        .out_name("advent")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
