//! A PDF file that is written an object at a time, so that a book of any length streams.

use std::io::{self, Write};

use pdf_writer::{Chunk, Filter, Name, Ref};

pub(super) struct File<W> {
    out: W,
    written: usize,
    /// Where each object begins, by its number less one.
    offsets: Vec<usize>,
}

impl<W: Write> File<W> {
    /// Nothing is written before the first object.
    pub fn new(out: W) -> Self {
        Self {
            out,
            written: 0,
            offsets: Vec::new(),
        }
    }

    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.written += bytes.len();
        self.out.write_all(bytes)
    }

    /// A number for an object, which must be written before the end.
    pub fn reserve(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    /// Writes the one object that `fill` makes.
    pub fn put(&mut self, id: Ref, fill: impl FnOnce(&mut Chunk, Ref)) -> io::Result<Ref> {
        let mut chunk = Chunk::new();
        fill(&mut chunk, id);
        if self.written == 0 {
            self.write(b"%PDF-1.7\n%\x80\x80\x80\x80\n")?;
        }
        self.offsets[id.get() as usize - 1] = self.written;
        self.write(chunk.as_bytes()).map(|()| id)
    }

    pub fn add(&mut self, fill: impl FnOnce(&mut Chunk, Ref)) -> io::Result<Ref> {
        let id = self.reserve();
        self.put(id, fill)
    }

    pub fn add_stream(&mut self, bytes: &[u8], subtype: Option<Name>) -> io::Result<Ref> {
        // Higher levels take most of the time of a book, and save little.
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(bytes, 2);
        self.add(|chunk, id| {
            let mut stream = chunk.stream(id, &packed);
            stream.filter(Filter::FlateDecode);
            stream.pairs(subtype.map(|subtype| (Name(b"Subtype"), subtype)));
        })
    }

    pub fn finish(mut self, catalog: Ref, info: Ref) -> io::Result<W> {
        let (size, out) = (self.offsets.len() + 1, &mut self.out);
        write!(out, "xref\n0 {size}\n0000000000 65535 f\r\n")?;
        for offset in &self.offsets {
            write!(out, "{offset:010} 00000 n\r\n")?;
        }
        let (catalog, info) = (catalog.get(), info.get());
        writeln!(
            out,
            "trailer\n<< /Size {size} /Root {catalog} 0 R /Info {info} 0 R >>"
        )?;
        writeln!(out, "startxref\n{}\n%%EOF", self.written)?;
        Ok(self.out)
    }
}
