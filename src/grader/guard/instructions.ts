// Steps through a method's instructions, to find those that name a class, a field or a method.
// Chapter 6 of the Java Virtual Machine Specification lists them.

const LDC = 0x12;
const IINC = 0x84;
const TABLESWITCH = 0xaa;
const LOOKUPSWITCH = 0xab;
const WIDE = 0xc4;

/**
 * Runs of opcodes, with the length of each instruction, and whether its operand is a constant.
 * All others have one byte, apart from the two switches and `wide`.
 */
// biome-ignore format: a table is read by its rows
const RUNS = [
  { from: 0x10, to: 0x10, length: 2 },                    // bipush
  { from: 0x11, to: 0x11, length: 3 },                    // sipush
  { from: 0x12, to: 0x12, length: 2, hasConstant: true }, // ldc
  { from: 0x13, to: 0x14, length: 3, hasConstant: true }, // ldc_w, ldc2_w
  { from: 0x15, to: 0x19, length: 2 },                    // loads
  { from: 0x36, to: 0x3a, length: 2 },                    // stores
  { from: 0x84, to: 0x84, length: 3 },                    // iinc
  { from: 0x99, to: 0xa8, length: 3 },                    // jumps
  { from: 0xa9, to: 0xa9, length: 2 },                    // ret
  { from: 0xb2, to: 0xb8, length: 3, hasConstant: true }, // fields and calls
  { from: 0xb9, to: 0xba, length: 5, hasConstant: true }, // invokeinterface, invokedynamic
  { from: 0xbb, to: 0xbb, length: 3, hasConstant: true }, // new
  { from: 0xbc, to: 0xbc, length: 2 },                    // newarray
  { from: 0xbd, to: 0xbd, length: 3, hasConstant: true }, // anewarray
  { from: 0xc0, to: 0xc1, length: 3, hasConstant: true }, // checkcast, instanceof
  { from: 0xc5, to: 0xc5, length: 4, hasConstant: true }, // multianewarray
  { from: 0xc6, to: 0xc7, length: 3 },                    // ifnull, ifnonnull
  { from: 0xc8, to: 0xc9, length: 5 },                    // far jumps
];
const RUN_BY_OPCODE = Array.from({ length: 256 }, (_, opcode) =>
  RUNS.find(({ from, to }) => from <= opcode && opcode <= to),
);

/** Each instruction that has a constant: where it is in the `code`, and that constant's index. */
export function constantsIn(code: Buffer): { offset: number; index: number }[] {
  const found = [];
  for (let offset = 0; offset < code.length; offset += lengthAt(code, offset)) {
    const opcode = code.readUInt8(offset);
    if (!RUN_BY_OPCODE[opcode]?.hasConstant) continue;
    found.push({ offset, index: code.readUIntBE(offset + 1, opcode === LDC ? 1 : 2) });
  }
  return found;
}

function lengthAt(code: Buffer, offset: number): number {
  const opcode = code.readUInt8(offset);
  if (opcode === WIDE) return code.readUInt8(offset + 1) === IINC ? 6 : 4;
  if (opcode === TABLESWITCH || opcode === LOOKUPSWITCH) return endOfSwitch(code, offset) - offset;
  return RUN_BY_OPCODE[opcode]?.length ?? 1;
}

/** A switch is made of numbers of four bytes, which begin at a multiple of four. */
function endOfSwitch(code: Buffer, offset: number): number {
  const start = 4 * Math.ceil((offset + 1) / 4);
  const numberAt = (n: number): number => code.readInt32BE(start + 4 * n);
  // The default, the number of cases, and a value and a jump for each.
  if (code.readUInt8(offset) === LOOKUPSWITCH) return start + 4 * (2 + 2 * numberAt(1));
  // The default, the lowest and the highest value, and a jump for each value.
  return start + 4 * (3 + numberAt(2) - numberAt(1) + 1);
}
