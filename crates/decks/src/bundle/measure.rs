//! How much memory reading a zip will take, found by unpacking one file at a time.

use std::io::{self, Read};

use guesswork_rules::fearz::Reaction;

use super::archive::{self, File};
use super::read::PICTURES;
use crate::{MOST_CHARACTERS, photo, table};

/// Gives up to `most`, if leaving out photos that are too large would do. Above that it cannot be read.
pub(crate) fn memory_to_read(bytes: &[u8], most: usize) -> usize {
    let (mut unpacked, mut largest, mut photos, mut steps) = (0, 0, 0, vec![0]);
    // A zip that fails here fails at the same file when it is read.
    let _ = archive::each_file(bytes, |path, reader| {
        let (mut start, longest) = (Vec::new(), photo::MOST_MEGABYTES as u64 * 1_000_000);
        let _ = reader.take(longest + 1).read_to_end(&mut start);
        let mut rest = Counter(0);
        let _ = io::copy(reader, &mut rest);
        let size = start.len() + rest.0;
        (unpacked, largest) = (unpacked + size, largest.max(size));
        if (File { path, bytes: None }).has_extension(PICTURES) {
            photos += 1;
            steps.push(photo::memory_to_read(&start).max(photo::memory_to_measure(&start)));
        } else {
            steps.push(table::memory_to_read(&start));
        }
    });
    let held = held(unpacked, photos);
    let fitting = steps
        .into_iter()
        .filter(|&step| step <= most.saturating_sub(held));
    // A buffer may double while its file is unpacked.
    held + fitting.max().unwrap_or(0).max(largest)
}

/// The unpacked files, and the photos that are made from them.
pub(super) fn held(unpacked: usize, photos: usize) -> usize {
    let most = MOST_CHARACTERS + Reaction::deck(false).len() + Reaction::deck(true).len();
    unpacked + photos.min(most) * photo::MOST_STORED_BYTES + 2_000_000
}

/// Unlike `io::copy`'s own count, this outlasts an error.
struct Counter(usize);

impl io::Write for Counter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
