//! Reads actions from standard input as they come.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use parlour_files::{Decoding, MAX_BYTES};
use serde::de::DeserializeOwned;

/// The most bytes in a line.
const MAX_LINE: u64 = 1 << 20;

/// Gives `take` the number of each line that is not blank, with its action or its fault.
pub fn for_each_action<A: DeserializeOwned>(
    decoding: Decoding,
    mut take: impl FnMut(u64, Result<A, String>) -> Result<()>,
) -> Result<()> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(decoding.encoding).bom_override(true);
    let mut input = BufReader::new(decoder.build(io::stdin().lock()));
    let (mut bytes, mut number) = (Vec::new(), 0);
    loop {
        bytes.clear();
        let length = (input.by_ref().take(MAX_LINE + 1)).read_until(b'\n', &mut bytes);
        if length.context("standard input")? == 0 {
            return Ok(());
        }
        match text_of(&bytes) {
            Ok(text) => {
                for line in text.lines().map(str::trim) {
                    number += 1;
                    if !line.is_empty() {
                        take(number, parse(line))?;
                    }
                }
            }
            Err(fault) => {
                number += 1;
                take(number, Err(fault))?;
                if !bytes.ends_with(b"\n") {
                    let mut rest = input.by_ref().take(MAX_BYTES);
                    rest.skip_until(b'\n').context("standard input")?;
                    let most = MAX_BYTES >> 20;
                    ensure!(
                        rest.limit() > 0,
                        "standard input, line {number}: no line end in {most} MiB"
                    );
                }
            }
        }
    }
}

fn text_of(line: &[u8]) -> Result<String, String> {
    if line.len() as u64 > MAX_LINE {
        Err(format!("the line is longer than {MAX_LINE} bytes"))
    } else if line.contains(&0) {
        Err("this is not text, or is UTF-16 with no byte order mark and no --encoding".into())
    } else {
        parlour_files::decode(line).map_err(|error| error.to_string())
    }
}

fn parse<A: DeserializeOwned>(line: &str) -> Result<A, String> {
    // To serde_json, every line is the first.
    serde_json::from_str(line).map_err(|error| {
        let message = error
            .to_string()
            .replace(" at line 1 column ", " at column ");
        format!("not an action: {message}")
    })
}
