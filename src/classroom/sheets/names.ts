// Whether an export and a gradebook name the same person. Each site writes a name in its own way.

/** Nobody's name has more words. The ways to order more would take too long to try. */
const MOST_WORDS = 12;
/** An apostrophe ends no word. Otherwise "Jo O'Ek" would have every word of "Jo Ek". */
const ACCENT_OR_APOSTROPHE = /[\p{M}'’]/gu;
const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];
/** It knows letters such as ø and ł, whose accents Unicode does not set apart. */
const IGNORING_ACCENTS = new Intl.Collator("en", { sensitivity: "base" });

/**
 * Whether the export has every word of the gradebook's name, in any order, with any of them joined:
 * `leeann` has "Lee, Ann". It may have more words, but not longer ones: `Joann Leeson` has not.
 */
export function namesAgree(inExport: string, inGradebook: string): boolean {
  const exported = wordsOf(inExport);
  const wanted = wordsOf(inGradebook).sort();
  if (wanted.length === 0 || wanted.length > MOST_WORDS) return false;
  const letters = exported.join("");
  const wordEnds = exported.map((_, n) => exported.slice(0, n + 1).join("").length);
  const deadEnds = new Set<string>();

  function hasFrom(at: number, words: readonly string[]): boolean {
    const isBetweenWords = at === 0 || wordEnds.includes(at);
    if (words.length === 0) return isBetweenWords;
    const attempt = `${at} ${words}`;
    if (deadEnds.has(attempt)) return false;
    deadEnds.add(attempt);
    const goesOnWith = (word: string, n: number): boolean =>
      letters.startsWith(word, at) && hasFrom(at + word.length, words.toSpliced(n, 1));
    if (words.some(goesOnWith)) return true;
    const afterThisWord = wordEnds.find((end) => end > at);
    return isBetweenWords && afterThisWord !== undefined && hasFrom(afterThisWord, words);
  }

  return hasFrom(0, wanted);
}

/** The same for two names that have the same letters, in any order. */
export function lettersOf(name: string): string {
  return [...wordsOf(name).join("")].sort().join("");
}

/** In small letters, without accents and signs. */
function wordsOf(name: string): string[] {
  // By way of capitals, ß becomes ss.
  const small = name.normalize("NFKD").toUpperCase().toLowerCase();
  const plain = small
    .replace(ACCENT_OR_APOSTROPHE, "")
    .replace(/(?![a-z])\p{Script=Latin}/gu, plainLetter);
  // A Greek word ends in a sigma of another form, which it loses when words are joined.
  return plain.replaceAll("ς", "σ").match(/[\p{L}\p{N}]+/gu) ?? [];
}

function plainLetter(letter: string): string {
  return ALPHABET.find((plain) => IGNORING_ACCENTS.compare(plain, letter) === 0) ?? letter;
}
