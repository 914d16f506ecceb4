import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// The layout of SQLite's write-ahead log: https://sqlite.org/fileformat2.html#walformat
const HEADER = 32;
const FRAME_HEADER = 24;

/** SQLite would discard every frame from the first whose checksum is wrong. */
function mendChecksums(log: Buffer): void {
  const bigEndian = log.readUInt32BE(0) % 2 === 1;
  const word = (at: number): number => (bigEndian ? log.readUInt32BE(at) : log.readUInt32LE(at));
  const frame = FRAME_HEADER + log.readUInt32BE(8);
  let [first, second] = [log.readUInt32BE(24), log.readUInt32BE(28)];
  function add(from: number, to: number): void {
    for (let at = from; at < to; at += 8) {
      first = (first + word(at) + second) >>> 0;
      second = (second + word(at + 4) + first) >>> 0;
    }
  }
  for (let at = HEADER; at + frame <= log.length; at += frame) {
    add(at, at + 8);
    add(at + FRAME_HEADER, at + frame);
    log.writeUInt32BE(first, at + 16);
    log.writeUInt32BE(second, at + 20);
  }
}

/** Spoils the stored entries that hold `text`, in the data folder of a server that is not running. */
export function damage(folder: string, text: string): void {
  let found = false;
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    const before = readFileSync(path, "latin1");
    if (!before.includes(text)) continue;
    const after = Buffer.from(before.replaceAll(text, '"'.repeat(text.length)), "latin1");
    if (name.endsWith("-wal")) mendChecksums(after);
    writeFileSync(path, after);
    found = true;
  }
  if (!found) throw new Error(`Nothing in ${folder} holds "${text}".`);
}
