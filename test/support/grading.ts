// Grades for the programs of student.ts, from text alone.
import { playHotSeat } from "../../src/battleship";
import { reviewOf } from "../../src/grader/common/doubt";
import { gradingGames } from "../../src/grader/common/gradingGames";
import { USUAL_RUBRIC } from "../../src/grader/common/rubric";
import { NOTHING } from "../../src/grader/handins/submission";
import { gradeGames } from "../../src/grader/marking/gradeGames";
import { createHomework } from "../../src/grader/marking/homework";
import { totalOf } from "../../src/grader/marking/scoring";
import { formatReport } from "../../src/grader/reporting/report";
import { play, RIGHT } from "./student";

export const GAMES = gradingGames();
export const homeworkFor = createHomework(playHotSeat, GAMES);

/** A grade in the terms that tests compare. `lost` has the points of each criterion that loses any. */
export function summarize(grade, work = NOTHING) {
  const short = grade.scores.filter(({ points, most }) => points < most);
  return {
    total: totalOf(grade.scores, "points"),
    lost: Object.fromEntries(short.map(({ criterion, points }) => [criterion, points])),
    named: [...new Set(grade.faults.map(({ criterion }) => criterion))].filter(
      (criterion) => criterion !== "wording",
    ),
    review: reviewOf(grade),
    report: formatReport("Ann", grade, work),
    grade,
  };
}

/** The right program with these parts replaced. Only its first `count` games are played. */
export async function gradeOf(
  changes,
  { rubric = USUAL_RUBRIC, count = GAMES.length, changedReplay } = {},
) {
  const parts = { ...RIGHT, ...changes };
  const played = GAMES.slice(0, count).map((game) => play(parts, game));
  const unlisted = parts.unlisted.map((name) => ({ name }));
  const { features, mixesReads } = parts;
  const unplayed = GAMES.slice(count);
  const tried = { features, mixesReads, unlisted, played, unplayed, changedReplay };
  const allPlayed = [...played];
  async function playMore(games) {
    const more = games.map((game) => play(parts, game));
    allPlayed.push(...more);
    return { ...tried, played: more, unplayed: [] };
  }
  const grade = await gradeGames(tried, rubric, homeworkFor, playMore);
  return { ...summarize(grade), program: parts, played: allPlayed };
}

/** The points of each criterion but wording, before any limit has scaled them. And whether one has. */
export function logicOf({ grade }) {
  const unscaled = ({ points, scaledFrom }) => scaledFrom ?? points;
  const logic = grade.scores.filter(({ criterion }) => criterion !== "wording");
  const points = Object.fromEntries(logic.map((score) => [score.criterion, unscaled(score)]));
  return { ...points, isLimited: grade.note !== "" };
}
