//! Crockford's base 32, without padding. A library for every base is 35 KB of WebAssembly.

use alloc::string::String;
use alloc::vec::Vec;

const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

pub(crate) fn encode(bytes: &[u8]) -> String {
    let byte = |at: usize| bytes.get(at).copied().unwrap_or(0);
    let digit = |bit: usize| {
        let window = u16::from_be_bytes([byte(bit / 8), byte(bit / 8 + 1)]);
        char::from(DIGITS[usize::from(window << (bit % 8) >> 11)])
    };
    (0..8 * bytes.len()).step_by(5).map(digit).collect()
}

/// Ignores case, spaces and hyphens. The last digit must be filled out with zeros, as it was written.
pub(crate) fn decode(text: &str) -> Option<Vec<u8>> {
    let (mut bytes, mut pending, mut bits) = (Vec::new(), 0, 0);
    for symbol in text.bytes() {
        let value = match symbol.to_ascii_uppercase() {
            b'-' | b' ' | b'\t' | b'\r' | b'\n' => continue,
            b'O' => 0,
            b'I' | b'L' => 1,
            symbol => DIGITS.iter().position(|&digit| digit == symbol)?,
        };
        (pending, bits) = (pending << 5 | value, bits + 5);
        if bits >= 8 {
            bits -= 8;
            bytes.push((pending >> bits) as u8);
            pending &= (1 << bits) - 1;
        }
    }
    (bits < 5 && pending == 0).then_some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Those of RFC 4648, in Crockford's digits.
    const VECTORS: [&str; 7] = [
        "",
        "CR",
        "CSQG",
        "CSQPY",
        "CSQPYRG",
        "CSQPYRK1",
        "CSQPYRK1E8",
    ];

    #[test]
    fn each_length_is_written_and_read() {
        for (length, text) in VECTORS.into_iter().enumerate() {
            assert_eq!(encode(&b"foobar"[..length]), text);
            assert_eq!(decode(text).unwrap(), b"foobar"[..length]);
        }
    }

    #[test]
    fn a_slip_is_forgiven_only_if_it_is_clear() {
        assert_eq!(decode("csqp-yrkl e8\n").unwrap(), b"foobar");
        assert_eq!(decode("oI1o"), decode("0110"));
        for text in ["C", "CS", "CR0", "CU", "Cé"] {
            assert_eq!(decode(text), None, "{text}");
        }
    }
}
