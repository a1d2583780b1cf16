// A grade as a report that teaches, and as Gradescope's results.json.
import { printable } from "../../io/failure";
import { paint, type Style } from "../../terminal/device/style";
import { STYLE_CODE } from "../../terminal/device/text";
import { reviewOf } from "../common/doubt";
import { cutShort, labelled, listSome } from "../common/explanation";
import { groupBy } from "../common/groups";
import { CRITERIA } from "../common/rubric";
import type { Submission } from "../handins/submission";
import { type Fault, failureOf } from "../judging/findings";
import { faultsOf } from "../marking/distinct";
import type { Grade } from "../marking/gradeGames";
import { type Score, totalOf } from "../marking/scoring";
import { formatDialogue } from "./dialogue";
import { explainFault, headingOf, inputOf } from "./faults";

const TITLE_WIDTH = 51;
/** Nobody reads more than this many, so a report leaves out the rest. */
const MOST_SLIPS = 20;
const MOST_PASSED_OVER = 10;
/** `ann: 92.5 out of 100` */
const TITLE = /^(?<name>.*): [\d.]+ out of [\d.]+\r?\n/;

/** What a teacher puts before the grader's own words. */
export interface Preface {
  /** It stands in the title, in the place of the grader's. */
  readonly mark?: number;
  readonly lines: readonly string[];
  /** The teacher has reviewed the mark, so the report does not ask for that again. */
  readonly isSettled?: boolean;
}

/** The faults that a report shows as one. The first stands for them all. */
type Alike = readonly [Fault, ...Fault[]];

interface ReportSettings {
  readonly inColour?: boolean;
  readonly preface?: Preface;
}

export function formatReport(
  name: string,
  grade: Grade,
  work: Submission,
  { inColour = false, preface = { lines: [] } }: ReportSettings = {},
): string {
  const { mark, isSettled } = preface;
  const title = paint("bold", `${printable(name)}: ${summaryOf(grade, mark)}`);
  const headlines = headlinesOf(isSettled ? { ...grade, doubts: [] } : grade);
  const logic = byCause(grade.faults.filter(({ criterion }) => criterion !== "wording"));
  const slips = faultsOf(grade.faults, "wording");
  const paragraphs = [
    [title, ...preface.lines, ...headlines],
    filesOf(work),
    grade.isUnmarked ? [] : grade.scores.map((score) => formatScore(score, logic)),
    ...listFaults("Fault", logic, work),
    ...listFaults("Slip", byCause(slips), work).slice(0, MOST_SLIPS),
    slips.length > MOST_SLIPS ? ["…"] : [],
    isSettled ? [] : dialogueOf(grade),
  ];
  const texts = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join("\n"));
  const report = `${texts.join("\n\n")}\n`;
  return inColour ? report : report.replace(STYLE_CODE, "");
}

export function formatResults(grade: Grade, work: Submission): string {
  const listed = byCause(grade.faults);
  const tests = grade.scores.map((score) => ({
    name: CRITERIA[score.criterion].title,
    score: score.points,
    max_score: score.most,
    output: outputFor(score, listed, work),
  }));
  const choice = work.passedOver.length > 0 ? filesOf(work) : [];
  const review = printable(reviewOf(grade));
  const results = {
    score: totalOf(grade.scores, "points"),
    output: [summaryOf(grade), ...headlinesOf(grade), ...choice, ...dialogueOf(grade)].join("\n"),
    tests,
    review,
    // Gradescope would take `<identifier> expected` for HTML.
    output_format: "text",
    // Gradescope keeps a field of our own only here.
    extra_data: { review },
  };
  return `${JSON.stringify(results, undefined, 2)}\n`;
}

/** What Gradescope shows below one criterion. */
function outputFor(score: Score, listed: readonly Alike[], { sources }: Submission): string {
  const { criterion, keptBy = [] } = score;
  const headings = keptBy.map((fault) => `"${headingOf(fault)}"`);
  const own = listed.filter((alike) => faultsOf(alike, criterion).length > 0);
  const explained = own.slice(0, MOST_SLIPS).map(([fault]) => {
    if (fault.criterion !== criterion) {
      return `The fault under "${CRITERIA[fault.criterion].title}" costs this too.`;
    }
    return [headingOf(fault), ...explainFault(fault, sources), ...inputOf(fault)].join("\n");
  });
  return [explainScore(score, headings), ...explained].join("\n\n") || "right";
}

/** Whether this is the text of a report, and if so, whose. */
export function nameInReport(text: string): string | undefined {
  return TITLE.exec(text)?.groups?.name;
}

/** One crash is one fault, however many rules it breaks. So is counting from 1. */
function byCause(faults: readonly Fault[]): Alike[] {
  function causeOfFault(fault: Fault): string | undefined {
    if (fault.name === "fromOne") return fault.name;
    return fault.stop?.ending === "crash" ? failureOf(fault.stop) : undefined;
  }
  return [
    ...groupBy(faults, (fault) => causeOfFault(fault) ?? String(faults.indexOf(fault))).values(),
  ];
}

function listFaults(thing: string, listed: readonly Alike[], { sources }: Submission): string[][] {
  return listed.map((alike, n) => {
    const [fault] = alike;
    const explained = [...explainFault(fault, sources), ...costsOf(alike)];
    return [
      paint("bold", `${thing} ${n + 1} of ${listed.length}: ${headingOf(fault)}`),
      ...explained.map((line) => `  ${line}`),
      ...inputOf(fault),
    ];
  });
}

function costsOf(alike: Alike): string[] {
  const titles = [...new Set(alike.map(({ criterion }) => CRITERIA[criterion].title))];
  return labelled({ Costs: titles.length > 1 && titles });
}

function dialogueOf({ gameInDoubt }: Grade): string[] {
  return gameInDoubt ? formatDialogue(gameInDoubt) : [];
}

function filesOf({ sources, passedOver }: Submission): string[] {
  const marked = sources.map(({ path }) => path);
  return [
    ...(marked.length > 0 ? [`Marked: ${marked.join(", ")}`] : []),
    ...(passedOver.length > 0 ? [`Passed over: ${listSome(passedOver, MOST_PASSED_OVER)}`] : []),
  ].map(printable);
}

function summaryOf({ scores }: Grade, mark = totalOf(scores, "points")): string {
  return `${mark} out of ${totalOf(scores, "most")}`;
}

/** What a reader must see before all else: the note, and whether a person should look. */
function headlinesOf(grade: Grade): string[] {
  const review = reviewOf(grade);
  const lines = grade.note ? grade.note.split("\n") : [];
  const note = lines.map((line, n) => (n === 0 ? line : cutShort(line).replaceAll("\t", " ")));
  return [...(review ? [`For review: ${review}`] : []), ...note].map(printable);
}

/** `faults` are those of `keptBy`, each as its number or its heading. */
function explainScore(score: Score, faults: readonly string[]): string {
  const { why, scaledFrom } = score;
  const reasons = [why + causeOf(score, faults), scaledFrom && `scaled down from ${scaledFrom}`];
  return reasons.filter(Boolean).join("; ");
}

function causeOf({ criterion, isUnseen }: Score, faults: readonly string[]): string {
  if (faults.length === 1) return `, because of fault ${faults[0]}`;
  if (faults.length > 1) {
    return `, because of faults ${faults.slice(0, -1).join(", ")} and ${faults.at(-1)}`;
  }
  if (!isUnseen || criterion === "wording") return "";
  return ", because the grader could not follow the game";
}

/** `listed` has the report's faults, in the order of their numbers. */
function formatScore(score: Score, listed: readonly Alike[]): string {
  const { criterion, points, most, keptBy = [] } = score;
  const numbers = listed.flatMap((alike, n) =>
    alike.some((fault) => keptBy.includes(fault)) ? `${n + 1}` : [],
  );
  const why = explainScore(score, numbers);
  const title = CRITERIA[criterion].title.padEnd(TITLE_WIDTH);
  const figures = `${paint(styleOf(score), `${points}`.padStart(5))} of ${`${most}`.padEnd(2)} `;
  return `  ${title}${figures}${paint("quiet", why)}`.trimEnd();
}

function styleOf({ points, most }: Score): Style {
  if (points === most) return "won";
  return points > 0 ? "inPart" : "lost";
}
