// A grade as a report that teaches, and as Gradescope's results.json.
import { printable } from "../../io/failure";
import { paint, type Style } from "../../terminal/device/style";
import { STYLE_CODE } from "../../terminal/device/text";
import { cutShort } from "../common/explanation";
import type { Source } from "../handins/submission";
import type { Fault } from "../marking/findings";
import { faultsOf, type Grade, reviewOf } from "../marking/grade";
import { CRITERIA } from "../marking/rubric";
import { type Score, totalOf } from "../marking/scoring";
import { explainFault } from "./faults";

const TITLE_WIDTH = 51;
/** Past these, a report stops being read. */
const MOST_SLIPS = 20;
const MOST_NOTE_LINES = 40;

export function formatReport(
  name: string,
  grade: Grade,
  sources: readonly Source[],
  inColour = false,
): string {
  const title = paint("bold", `${printable(name)}: ${summaryOf(grade)}`);
  const files = sources.map((source) => source.name);
  const logic = grade.faults.filter(({ criterion }) => criterion !== "wording");
  const slips = faultsOf(grade.faults, "wording");
  const list = (thing: string, all: Fault[]): string[][] =>
    all.map((fault, n) => [
      paint("bold", `${thing} ${n + 1} of ${all.length}: ${CRITERIA[fault.criterion].title}`),
      ...explainFault(fault, sources).map((line) => `  ${line}`),
    ]);
  const paragraphs = [
    [title, ...headlinesOf(grade)],
    files.length > 0 ? [printable(`Marked: ${files.join(", ")}`)] : [],
    grade.scores.map(formatScore),
    ...list("Fault", logic),
    ...list("Slip", slips).slice(0, MOST_SLIPS),
  ];
  const texts = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  const report = `${texts.join("\n\n")}\n`;
  return inColour ? report : report.replace(STYLE_CODE, "");
}

export function formatResults(grade: Grade, sources: readonly Source[]): string {
  const tests = grade.scores.map(({ criterion, points, most, why }) => {
    const faults = faultsOf(grade.faults, criterion).slice(0, MOST_SLIPS);
    const explained = faults.map((fault) => explainFault(fault, sources).join("\n"));
    const output = [why, ...explained].join("\n\n") || "right";
    return { name: CRITERIA[criterion].title, score: points, max_score: most, output };
  });
  const results = {
    score: totalOf(grade.scores, "points"),
    output: [summaryOf(grade), ...headlinesOf(grade)].join("\n"),
    tests,
    review: printable(reviewOf(grade)),
  };
  return `${JSON.stringify(results, undefined, 2)}\n`;
}

function summaryOf({ scores }: Grade): string {
  return `${totalOf(scores, "points")} out of ${totalOf(scores, "most")}`;
}

/** What a reader must see before all else: the note, and whether a person should look. */
function headlinesOf(grade: Grade): string[] {
  const review = reviewOf(grade);
  const lines = grade.note ? grade.note.trimEnd().split(/\r?\n/, MOST_NOTE_LINES) : [];
  const note = lines.map((line, n) => (n === 0 ? line : cutShort(line).replaceAll("\t", " ")));
  return [...(review ? [`For review: ${review}`] : []), ...note].map(printable);
}

function formatScore(score: Score): string {
  const { criterion, points, most, why } = score;
  const title = CRITERIA[criterion].title.padEnd(TITLE_WIDTH);
  const figures = `${paint(styleOf(score), `${points}`.padStart(5))} of ${`${most}`.padEnd(2)} `;
  return `  ${title}${figures}${paint("quiet", why)}`.trimEnd();
}

function styleOf({ points, most }: Score): Style {
  if (points === most) return "won";
  return points > 0 ? "warning" : "lost";
}
