// `battleship serve`: seats two players and referees their game. It alone knows all the ships.
import { Exit, exitOn, untilLeft } from "../io/exit";
import { Failure, printable } from "../io/failure";
import { write } from "../io/stdio";
import type { Loop } from "../match/match";
import type { Options } from "../options/parse";
import {
  formatAddress,
  type Invitation,
  invitationsTo,
  localAddress,
  withDefaults,
} from "./address";
import { mayHoldFleet, refereeDuels } from "./duelReferee";
import { type Listener, listen } from "./listener";
import { VERSIONS } from "./protocol";
import { refereeRace } from "./raceReferee";
import { type Server, seatPlayers } from "./seats";

/** Throws a Failure that names the cause, as when the port is in use. */
export function listenFor(options: Options): Promise<Listener> {
  const version = options.duel ? VERSIONS.duel : VERSIONS.race;
  return listen(withDefaults(options), version, logFor(options));
}

/** With a player here, the screen is theirs. */
function logFor({ play }: Options): Server["log"] {
  return (line) => {
    if (!play) write(`${printable(line)}\n`);
  };
}

export async function serve(loop: Loop, options: Options, listener: Listener): Promise<unknown> {
  const log = logFor(options);
  if (options.play) return serveAndPlay(loop, listener, log, options);
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => listener.stop(exitOn(signal)));
  }
  return referee(listener, log, options);
}

function referee(listener: Listener, log: Server["log"], options: Options): Promise<unknown> {
  const { duel, rules, seed } = options;
  const seats: Server["seats"] = new Map();
  return untilLeft(async (leave) => {
    const server: Server = {
      listener,
      log,
      seats,
      leave,
      hasHost: options.play,
      ...(duel && { welcome: { type: "rules", rules }, isSecret: mayHoldFleet }),
    };
    log(`Listening on ${formatAddress(listener.address)}`);
    for (const { command, adapter } of invitationsTo(listener.address)) {
      log(`To play${adapter ? ` through ${adapter}` : ""}: ${command}`);
    }
    await seatPlayers(server);
    log("The match begins");
    await (duel ? refereeDuels(server, rules) : refereeRace(server, seed));
  }).finally(() => {
    listener.close();
    for (const { seat } of seats.values()) log(`Player ${seat} disconnected`);
    log("Server shutting down");
  });
}

/** The host is a client like any other, and hears of every ending as one. */
async function serveAndPlay(
  loop: Loop,
  listener: Listener,
  log: Server["log"],
  options: Options,
): Promise<unknown> {
  const refereeing = referee(listener, log, options).catch((error) => {
    if (!(error instanceof Failure)) throw error;
  });
  try {
    const { join } = await import("./client");
    const invitation = describeInvitations(invitationsTo(listener.address));
    const exit = await join(
      loop,
      { ...options, ...localAddress(listener.address) },
      { invitation },
    );
    // The host played to the end, so the other player is owed the game's last message.
    return exit ?? (await refereeing);
  } finally {
    listener.stop(new Exit("done"));
    await refereeing;
  }
}

function describeInvitations(all: readonly Invitation[]): string[] {
  if (all.length === 1) return all.map(({ command }) => `The other player runs: ${command}`);
  const lines = all.map(({ command, adapter }) => printable(`${adapter}: ${command}`));
  return ["The other player runs the command for the network that you share:", ...lines];
}
