// The rules that are just on or off. Each row here becomes a flag, a line of the help and of the
// menu, a part of a saved game, and a word of the protocol. Keep their order, which the protocol
// uses.
export const SWITCHES = {
  salvo: {
    title: "Salvo, a shot for each ship afloat",
    rule: "A turn has a shot for each of your ships afloat; one line may hold several",
  },
  again: { title: "A hit earns another shot", rule: "A hit earns another shot" },
  apart: { title: "Ships may not touch", rule: "Ships may not touch, not even at a corner" },
} as const;

export type Switch = keyof typeof SWITCHES;
export type Switches = { readonly [Name in Switch]?: boolean };

export const SWITCH_NAMES = Object.keys(SWITCHES) as Switch[];

export function switchesOn(switches: Switches): Switch[] {
  return SWITCH_NAMES.filter((name) => switches[name]);
}

export function turnOn(names: readonly string[]): Switches {
  return Object.fromEntries(names.map((name) => [name, true]));
}
