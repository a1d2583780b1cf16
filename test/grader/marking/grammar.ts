// Lines that a student might print, with the homework's words used in innocent ways, and the changes
// to a program that put them in.
import fc from "fast-check";
import { RIGHT } from "../../support/student";

const oneOf = (text) => fc.constantFrom(...text.split("|"));
const sentence = (...pieces) => fc.tuple(...pieces).map((words) => words.join(""));

const COUNTED = oneOf(
  "hits|hit|misses|missed|wins|ships sunk|ships struck|errors|invalid shots|duplicate shots|ships left|cells taken|final shots|more to win",
);
const WHO = oneOf("|Player 1 |Player 2 |P1 |Your |Fleet ");
const COUNT = oneOf("0|1|2|5|#");
const score = fc.oneof(
  sentence(WHO, COUNTED, oneOf(": | = | so far "), COUNT),
  sentence(COUNT, oneOf(" "), COUNTED, oneOf(".|!|")),
);
const legend = sentence(
  oneOf("X|O|@|-|Legend: X|Key: O"),
  oneOf(" = | is | marks "),
  oneOf("hit|a miss|missed|a ship|sunk|occupied|already taken|not on the board|a valid location"),
  oneOf("|.|, O = miss|, X = hit"),
);
const rule = sentence(
  oneOf(
    "The winner|A player|Whoever has won|Each fleet|The final ship|A valid input|Any coordinate",
  ),
  oneOf(" must | may not | will "),
  oneOf(
    "hit five ships|miss|pick a row and a column|type a location|enter ship coordinates|be out of bounds|be in range 0 to 4|be outside the board|be allowed an illegal duplicate|win",
  ),
  oneOf(".|!|"),
);
const encouragement = sentence(
  oneOf("|Good luck! |Welcome aboard. |Congratulations, captain! |Come on, Player 1: |Well: "),
  oneOf(
    "Victory is near|You can still win|Do not miss|Hit them hard|Nobody wins yet|They sank nothing|Pick wisely|No error so far|You are welcome|Make it final|Take a breath|Are you ready",
  ),
  oneOf(".|!|?|..."),
);
const LINE = sentence(fc.oneof(score, legend, rule, encouragement), oneOf("|||!")).chain((line) =>
  fc.constantFrom(line, line, line.toUpperCase()),
);

/** Each of the homework's messages: how it begins, and other ways to say it. # is its number. */
const MESSAGES = {
  welcome: [/^Welcome/, "=== BATTLESHIP ===|Hello, captains|Welcome, both of you"],
  call: [/^PLAYER \d, ENTER/, "Player #, place your fleet|Hide your ships|P#, type your locations"],
  "ship prompt": [/^Enter ship/, "Ship #:|Where does ship # go?|Next boat|Coordinates for ship #:"],
  "shot prompt": [
    /^Player \d, enter/,
    "Player #, hit or miss?|Your move:|P#, fire|Pick a location",
  ],
  invalid: [/^Invalid/, "Out of range|You missed the board|Nope|Try again"],
  duplicate: [
    /^You already have/,
    "That cell is taken|Player, pick other coordinates for that ship",
  ],
  repeated: [/^You already fired/, "You hit or missed there before|Not again|No win that way"],
  hit: [/^PLAYER \d HIT/, "Hit|Player # sank a ship|Boom|Direct hit by Player #|¡Tocado!"],
  miss: [/^PLAYER \d MISSED/, "Miss|Player # missed the ship|Splash|Only water, Player #|No hit"],
  win: [/^PLAYER \d WINS/, "Player # has sunk every ship|Game over|Victory for Player #|You won"],
  final: [/^\nFinal/, "The boards|Hits and misses|The winner's board, and the loser's"],
};
const messageName = fc.constantFrom(...Object.keys(MESSAGES));

/** The parts that change one message, and keep the blank lines around it. */
function changing(name, change) {
  const [start] = MESSAGES[name];
  const spell = (text) => (start.test(text) ? text.replace(/\S.*/, change) : text);
  return { spell };
}

/** A `#` in a line stands for the number in the message beside it. */
const beside = (message, line) => line.replace("#", /\d/.exec(message)?.[0] ?? "3");

const reworded = messageName.chain((name) => {
  const forms = {
    "with a tail": (message, _, line) => `${message.replace(/[.!:]$/, "")}, ${line}`,
    "with a sentence after it": (message, _, line) => `${message} ${line}`,
    "with a sentence before it": (message, _, line) => `${line} ${message}`,
    "in other words": (_, words) => words,
    "in other words, and more": (_, words, line) => `${words}. ${line}`,
  };
  const form = fc.constantFrom(...Object.keys(forms));
  return fc.tuple(form, oneOf(MESSAGES[name][1]), LINE).map(([form, words, line]) => ({
    what: `${name} ${form}: ${words} / ${line}`,
    rewords: name,
    parts: changing(name, (message) => beside(message, forms[form](message, words, line))),
  }));
});

const drawing = (change) => ({ draw: (rows) => change(RIGHT.draw(rows)) });
const afterBoard = (when, line) => ({
  afterBoard: (io, isHit, hits) => when(isHit) && io.say(line.replace("#", 5 - hits)),
});
const HOOKS = [
  "atStart",
  "beforePrompt",
  "beforeHiding",
  "afterHiding",
  "onMiss",
  "afterShot",
  "atEnd",
];
const PLACES = {
  ...Object.fromEntries(HOOKS.map((hook) => [hook, (line) => ({ [hook]: (io) => io.say(line) })])),
  ...Object.fromEntries(
    Object.keys(MESSAGES).flatMap((name) => [
      [
        `before ${name}`,
        (line) => changing(name, (message) => `${beside(message, line)}\n${message}`),
      ],
      [
        `after ${name}`,
        (line) => changing(name, (message) => `${message}\n${beside(message, line)}`),
      ],
    ]),
  ),
  "after a hit's board": (line) => afterBoard((isHit) => isHit, line),
  "after a miss's board": (line) => afterBoard((isHit) => !isHit, line),
  "before each board": (line) => drawing((board) => `${line}\n${board}`),
  "inside each board": (line) => drawing((board) => board.replace("\n3 ", `\n${line}\n3 `)),
  "after each board": (line) => drawing((board) => `${board}${line}\n`),
};

const added = fc
  .tuple(fc.constantFrom(...Object.keys(PLACES)), LINE)
  .map(([place, line]) => ({ what: `${place}: ${line}`, place, parts: PLACES[place](line) }));

/** One reworded message, or one added line. It `rewords` a message, or has a `place`. */
export const change = fc.oneof(reworded, added);
