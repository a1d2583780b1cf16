import { expect, test } from "vitest";
import { namesAgree } from "../../../src/classroom/sheets/names";

test.each([
  ["leeann", "Lee, Ann"],
  ["Ann Lee", "LEE, Ann"],
  ["Team 1-Ann Lee", "Ann Lee"],
  ["alee_Ann Marie Lee", "Ann Lee"],
  ["obriensmithzoe", "O'Brien-Smith, Zoë"],
  ["Zoe\u0308 Mc_Donald", "Zoë McDonald"],
  ["Soren Walesa Strauss", "Søren Wałęsa Strauß"],
  ["ILGAZ ISIK", "Ilgaz Işık"],
  ["παππάσνίκος", "Παππάς, Νίκος"],
  ["李明", "李, 明"],
  ["annaann", "Ann, Anna"],
])("%s is %s", (inExport, inGradebook) => {
  expect(namesAgree(inExport, inGradebook)).toBe(true);
});

test.each([
  ["Team Blue", "Ida Moss"],
  ["Ann Ek", "Ann Lee"],
  ["Ann", "Ann Lee"],
  ["Joann Leeson", "Ann Lee"],
  ["leeannabel", "Lee, Ann"],
  ["Student 12", "Student 1"],
  ["Li", "Li Li"],
  ["Ann Lee", "-"],
  ["a ".repeat(240), `${"a aa aaa aaaa ".repeat(2)}b`],
])("another name is not taken for it (%#)", (inExport, inGradebook) => {
  expect(namesAgree(inExport, inGradebook)).toBe(false);
});

test("an apostrophe ends no word", () => {
  expect(namesAgree("Jo O'Ek", "Ek, Jo")).toBe(false);
  for (const inExport of ["Jo O’Ek", "Jo O Ek", "oekjo"]) {
    expect(namesAgree(inExport, "O'Ek, Jo")).toBe(true);
  }
});
