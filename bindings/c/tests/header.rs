//! The committed header is the one that the source gives.

#[test]
fn the_header_is_up_to_date() {
    let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
    let builder = cbindgen::Builder::new().with_config(config);
    let header = builder.with_src("src/lib.rs").generate().unwrap();
    let has_changed = header.write_to_file("include/parlour.h");
    assert!(
        !has_changed,
        "include/parlour.h was out of date, and is now rewritten: commit it"
    );
}
