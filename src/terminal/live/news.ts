// What a game has said, for as long as it is worth showing.
import type { News, Phrase, Tone } from "../../rules/view";

export interface RecentNews {
  /** With a `cell` it is news of a shot, and without one a note. */
  add(text: string, tone?: Tone, cell?: string): void;
  all(): News[];
  /** The notes so far have been on the screen. */
  markSeen(): void;
  dropSeen(): void;
  /** These lines stay with the last shot's news, until another game begins. */
  endGame(lines: readonly string[]): void;
  /** A game is being played. If it is a new one, the last one's news goes. */
  goOn(): void;
}

/** The last shot's news stays until there is another, and a note until it has been seen. */
export function createNews(): RecentNews {
  let shots: News[] = [];
  let notes: News[] = [];
  let notesSeen = 0;
  let isOver = false;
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
    endGame(lines): void {
      shots.push(...lines.map((text) => ({ phrases: [{ text }] })));
      isOver = true;
    },
    goOn(): void {
      if (isOver) shots = [];
      isOver = false;
    },
  };
}

/** The cell that a line is about, unless the line names it. */
function cellLabel(text: string, cell?: string): Phrase[] {
  return cell && !text.includes(cell) ? [{ text: `${cell}:` }] : [];
}
