// What a report says that its own lines deny. This needs nothing but the report, and takes any
// program that prints the homework's words.

const TITLE = /: (?<mark>[\d.]+) out of (?<total>[\d.]+)\n/;
const LIMIT = /so it gets at most (?<most>[\d.]+) points/;
const PROMPT = /"(Enter ship \d location|Player \d, enter hit row\/column):"/;
const REJECTION = /Choose different coordinates/;
/** A heading, and what it denies that the program printed. */
const DENIALS = [
  [/(ship|shot) is not asked for(?! again)|no firing phase/, PROMPT],
  [/not asked for ships/, /ENTER YOUR SHIPS/],
  [/hit is not announced/, /PLAYER \d HIT/],
  [/miss is not announced/, /PLAYER \d MISSED/],
  [/win is not announced/, /PLAYER \d WINS/],
  [/begin with a welcome/, /Welcome to Battleship/],
  [/is not rejected|gets no message/, REJECTION],
];
/** Each line that the homework prints, with 0 for every digit. */
const HOMEWORK = [
  "Welcome to Battleship!",
  "PLAYER 0, ENTER YOUR SHIPS' COORDINATES.",
  "Enter ship 0 location:",
  "Player 0, enter hit row/column:",
  "Invalid coordinates. Choose different coordinates.",
  "You already have a ship there. Choose different coordinates.",
  "You already fired on this spot. Choose different coordinates.",
  "PLAYER 0 HIT PLAYER 0's SHIP!",
  "PLAYER 0 MISSED!",
  "PLAYER 0 WINS! YOU SUNK ALL OF YOUR OPPONENT'S SHIPS!",
  "Final boards:",
];

/** The lines under a label such as `Actual:`, and that label's own. */
export const rowsOf = (label) => new RegExp(`^  ${label}: +(.*(?:\\n {12}.*)*)`, "m");

export function faultsIn(report) {
  const [body] = report.split("\nThe game in doubt");
  return body.split(/^(?=Fault \d+ of|Slip \d+ of)/m).filter((text) => text.startsWith("Fault"));
}

export function contradictionsIn(report) {
  const { mark, total } = TITLE.exec(report).groups;
  const most = LIMIT.exec(report)?.groups.most;
  const faults = faultsIn(report);
  return [
    Number(mark) < Number(most) && "It names a limit that the mark does not reach.",
    mark === total && faults.length > 0 && "It has full marks and a fault.",
    ...faults.flatMap(contradictionsOf),
  ].filter(Boolean);
}

function contradictionsOf(fault) {
  const heading = fault.split("\n")[0];
  const actual = rowsOf("Actual").exec(fault)?.[1] ?? "";
  const expected = (rowsOf("Expected").exec(fault)?.[1] ?? "").match(/(?<=").*(?=")/g) ?? [];
  const foreign = expected.find((line) => !HOMEWORK.includes(line.replace(/\d/g, "0")));
  const isDenied = DENIALS.some(([says, quote]) => says.test(heading) && quote.test(actual));
  const asksForCheck = /Hint: +Check that a row/.test(fault);
  // Only a fault of the source shows in no game.
  const hasEvidence = /^ {2}(Expected: .*\n(.*\n)*? {2}Actual|Board):/m.test(fault);
  const contradictions = [
    !hasEvidence && !heading.includes("The source") && "it shows no Expected and no Actual",
    isDenied && "it quotes what it says is missing",
    foreign && `it expects "${foreign}", which the homework does not print`,
    asksForCheck && !heading.includes("is not rejected") && "it asks for a check that is there",
  ];
  return contradictions.filter(Boolean).map((what) => `${heading}: ${what}`);
}
