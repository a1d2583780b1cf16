// `battleship serve`: seats two players and referees their game. It alone knows all the ships.
import { endedBy, Failure, printable } from "../io/failure";
import { write } from "../io/stdio";
import type { Options } from "../options/parse";
import { formatAddress, joinCommand, localAddress, withDefaults } from "./address";
import { mayHoldFleet, refereeDuels } from "./duelReferee";
import { listen } from "./listener";
import { VERSIONS } from "./protocol";
import { refereeRace } from "./raceReferee";
import { type Server, seatPlayers } from "./seats";

export async function serve(options: Options): Promise<void> {
  const { duel, play, rules } = options;
  // With a player here, the screen is theirs.
  const log = (line: string): void => void (play || write(`${printable(line)}\n`));
  const listener = await listen(withDefaults(options), duel ? VERSIONS.duel : VERSIONS.race, log);
  const server: Server = {
    listener,
    log,
    seats: new Map(),
    ...(duel && { welcome: { type: "rules", rules }, isSecret: mayHoldFleet }),
  };
  if (play) return serveAndPlay(server, options);
  for (const signal of ["SIGINT", "SIGTERM"])
    process.once(signal, () => listener.stop(endedBy(signal)));
  return referee(server, options);
}

async function referee(server: Server, { duel, rules, seed }: Options): Promise<void> {
  const { listener, seats, log } = server;
  try {
    log(`Listening on ${formatAddress(listener.address)}`);
    log(`To play: ${joinCommand(listener.address)}`);
    await seatPlayers(server);
    log("The match begins");
    await (duel ? refereeDuels(server, rules) : refereeRace(server, seed));
  } finally {
    listener.close();
    for (const { seat } of seats.values()) log(`Player ${seat} disconnected`);
    log("Server shutting down");
  }
}

/** The host is a client like any other, and hears of every ending as one. */
async function serveAndPlay(server: Server, options: Options): Promise<void> {
  const { listener } = server;
  const refereeing = referee(server, options).catch((error) => {
    if (!(error instanceof Failure)) throw error;
  });
  try {
    const { join } = await import("./client");
    const invitation = `The other player runs: ${joinCommand(listener.address)}`;
    await join({ ...options, ...localAddress(listener.address) }, invitation);
  } finally {
    listener.stop(new Failure(""));
    await refereeing;
  }
}
