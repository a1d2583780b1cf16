// Reads the numbers and lists of a class file, one after another. Reading past the end throws.

export interface Reader {
  /** An unsigned number of 1, 2 or 4 bytes. */
  number(size: number): number;
  bytes(count: number): Buffer;
  /** A count of two bytes, and then that many items. */
  list<T>(readItem: () => T): T[];
}

export function createReader(data: Buffer): Reader {
  let at = 0;
  function bytes(count: number): Buffer {
    at += count;
    return data.subarray(at - count, at);
  }
  const number = (size: number): number => bytes(size).readUIntBE(0, size);
  return { number, bytes, list: (readItem) => Array.from({ length: number(2) }, readItem) };
}
