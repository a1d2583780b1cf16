// `battleship serve`: seats two players and referees their game. It alone knows all the ships.
import { endedBy, Failure, printable } from "../io/failure";
import { write } from "../io/stdio";
import type { Options } from "../options/parse";
import { formatAddress, joinCommand, localAddress, withDefaults } from "./address";
import { mayHoldFleet, refereeDuels } from "./duelReferee";
import { openDoor } from "./listener";
import { VERSIONS } from "./protocol";
import { refereeRace } from "./raceReferee";
import { seatPlayers, type Table } from "./seats";

export async function serve(options: Options): Promise<void> {
  const { duel, play, rules } = options;
  // With a player here, the screen is theirs.
  const log = (line: string): void => void (play || write(`${printable(line)}\n`));
  const door = await openDoor(withDefaults(options), duel ? VERSIONS.duel : VERSIONS.race, log);
  const table: Table = {
    door,
    log,
    seats: new Map(),
    ...(duel && { welcome: { type: "rules", rules }, isSecret: mayHoldFleet }),
  };
  if (play) return serveAndPlay(table, options);
  for (const signal of ["SIGINT", "SIGTERM"])
    process.once(signal, () => door.stop(endedBy(signal)));
  return referee(table, options);
}

async function referee(table: Table, { duel, rules, seed }: Options): Promise<void> {
  const { door, seats, log } = table;
  try {
    log(`Listening on ${formatAddress(door.address)}`);
    log(`To play: ${joinCommand(door.address)}`);
    await seatPlayers(table);
    log("The match begins");
    await (duel ? refereeDuels(table, rules) : refereeRace(table, seed));
  } finally {
    door.close();
    for (const { seat } of seats.values()) log(`Player ${seat} disconnected`);
    log("Server shutting down");
  }
}

/** The host is a client like any other, and hears of every ending as one. */
async function serveAndPlay(table: Table, options: Options): Promise<void> {
  const { door } = table;
  const refereeing = referee(table, options).catch((error) => {
    if (!(error instanceof Failure)) throw error;
  });
  try {
    const { join } = await import("./client");
    const invitation = `The other player runs: ${joinCommand(door.address)}`;
    await join({ ...options, ...localAddress(door.address) }, invitation);
  } finally {
    door.stop(new Failure(""));
    await refereeing;
  }
}
