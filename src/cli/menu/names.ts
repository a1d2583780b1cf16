// The players' names on the live screen's menu, asked for one at a time.
import { isText } from "../../io/failure";
import type { Io } from "../../io/io";
import { COMMA, NAME_LENGTH, parseNames } from "../../options/values";
import { SEATS, type Seat } from "../../rules/game";
import { BACK } from "../../terminal/words/choose";
import type { Playing } from "../playing";
import type { Draft } from "./settings";

/** Player 1's and Player 2's. One that is not given is empty. */
export function namesIn({ values }: Draft): string[] {
  const names = parseNames(String(values.names ?? ""));
  return SEATS.map((seat) => names[seat - 1] ?? "");
}

export function describeNames(draft: Draft): string {
  const names = namesIn(draft);
  if (!names.some(Boolean)) return "not given";
  const unnamed = (seat: Seat): string =>
    seat === 2 && draft.values.computer ? "the computer" : `Player ${seat}`;
  return SEATS.map((seat) => names[seat - 1] || unnamed(seat)).join(" and ");
}

/** Each name counts at once, in the game under way too. False if the player backs out. */
export async function askNames(io: Io, draft: Draft, playing?: Playing): Promise<boolean> {
  const names = namesIn(draft);
  const people = draft.values.computer ? SEATS.slice(0, 1) : SEATS;
  let page = 0;
  for (let seat = people[page]; seat; seat = people[page]) {
    const name = await askName(io, seat, names[seat - 1] ?? "");
    if (name === BACK) {
      if (page === 0) return false;
      page--;
      continue;
    }
    names[seat - 1] = name;
    draft.values = { ...draft.values, names: names.some(Boolean) ? names : undefined };
    playing?.rename(names);
    page++;
  }
  return true;
}

/** A name that is refused stays in the field, to be corrected. */
async function askName(io: Io, seat: Seat, old: string): Promise<string> {
  const prompt = `Player ${seat}'s name (empty for none):`;
  let name = old;
  for (;;) {
    name = (await io.ask({ prompt, awaited: "a name", form: "line", initial: name })).trim();
    const problem = name === BACK ? undefined : refuseName(name);
    if (!problem) return name;
    io.reject(problem);
  }
}

function refuseName(name: string): string | undefined {
  if (COMMA.test(name)) return "One name at a time, please, with no comma.";
  if ([...name].length > NAME_LENGTH) return `A name has at most ${NAME_LENGTH} characters.`;
  return isText(name) ? undefined : "That name has a character that cannot be shown.";
}
