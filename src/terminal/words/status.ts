// A view in sentences, for the word `status`.
import { formatCell } from "../../rules/coordinates";
import { cellsWith, type Panel, type Sign, type View } from "../../rules/view";

const SIGN_NAMES: [Sign, string][] = [
  ["@", "Ships at"],
  ["X", "Hits at"],
  ["*", "Player 2's hits at"],
  ["#", "Sunk ships at"],
  ["O", "Misses at"],
];

export function describeView(view: View): string[] {
  const panels = view.panels.map((panel) => describePanel(view, panel));
  return [view.title, view.score, ...panels].flatMap((sentence) =>
    sentence ? `${sentence}.` : [],
  );
}

function describePanel({ lettered = false }: View, { label, grid, status }: Panel): string {
  const places = SIGN_NAMES.flatMap(([sign, name]) => {
    const cells = cellsWith(grid, (each) => each === sign).map((at) =>
      formatCell({ lettered }, at),
    );
    return cells.length > 0 ? `${name} ${cells.join(", ")}` : [];
  });
  return (label && `${label}: `) + [...status, ...places].join(". ");
}
