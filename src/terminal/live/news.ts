// What a game has said, for as long as it is worth showing.
import type { News, Phrase, Tone } from "../../rules/view";

export interface RecentNews {
  /** With a `cell` it is news of a shot, and without one a note. */
  add(text: string, tone?: Tone, cell?: string): void;
  all(): News[];
  /** The notes so far have been on the screen. */
  markSeen(): void;
  dropSeen(): void;
  /** These lines stay for as long as the last shot's news does. */
  addResult(lines: readonly string[]): void;
  dropShots(): void;
}

/** The last shot's news stays until there is another, and a note until it has been seen. */
export function createNews(): RecentNews {
  let shots: News[] = [];
  let notes: News[] = [];
  let notesSeen = 0;
  return {
    add(text: string, tone?: Tone, cell?: string): void {
      const label = cellLabel(text, cell);
      const news = { phrases: [...label, { text, tone }] };
      if (cell) shots = label.length > 0 ? [news] : [...shots.slice(-1), news];
      else notes.push(news);
    },
    all: (): News[] => [...shots, ...notes],
    markSeen(): void {
      notesSeen = notes.length;
    },
    dropSeen(): void {
      notes = notes.slice(notesSeen);
      notesSeen = 0;
    },
    addResult(lines): void {
      shots.push(...lines.map((text) => ({ phrases: [{ text }] })));
    },
    dropShots(): void {
      shots = [];
    },
  };
}

/** The cell that a line is about, unless the line names it. */
function cellLabel(text: string, cell?: string): Phrase[] {
  return cell && !text.includes(cell) ? [{ text: `${cell}:` }] : [];
}
