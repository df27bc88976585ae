//! Writes the JavaScript and the types for a WebAssembly file: `betza-bindgen FILE FOLDER`.

use std::env;

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let [_, file, folder] = &Vec::from_iter(env::args_os())[..] else {
        bail!("usage: betza-bindgen FILE FOLDER");
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(file).out_name("betza").web(true)?;
    bindgen.remove_name_section(true).remove_producers_section(true);
    // The checks of debugging turn an argument of a wrong type into an error, where it would else trap.
    bindgen.debug(true);
    bindgen.typescript(true).omit_default_module_path(true).generate(folder)
}
