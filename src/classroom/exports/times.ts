// The times in an export's names, in milliseconds. NaN for one that cannot be read for certain.

const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );
/** `Dec 5, 2026 1149 AM`, `05 March 2026 612 PM` or `5 March 2026 1812` */
const BRIGHTSPACE =
  /^(?<date>.+?),? (?<year>\d{4}) (?<hour>\d\d?)\D?(?<minute>\d\d)\s?(?<half>[AP]M)?$/i;

/** `2026-09-14-21-03-11` */
export function parseBlackboardTime(text: string): number {
  return Date.parse(text.replace(/-(\d\d)-(\d\d)-(\d\d)$/, "T$1:$2:$3Z"));
}

/** It follows the site's locale. Date.parse would guess at a month in another language. */
export function parseBrightspaceTime(text: string): number {
  const { date = "", year, hour, minute, half } = BRIGHTSPACE.exec(text)?.groups ?? {};
  const word = /\p{L}{3,}/u.exec(date)?.[0].toLowerCase();
  const month = MONTHS.findIndex((name) => word && name.startsWith(word));
  if (month < 0) return Number.NaN;
  const day = Number(/\d+/.exec(date)?.[0]);
  const afterNoon = half?.toUpperCase() === "PM" ? 12 : 0;
  const hours = half ? (Number(hour) % 12) + afterNoon : Number(hour);
  return Date.UTC(Number(year), month, day, hours, Number(minute));
}
