// `npm start`: sets up, and then is the game, so that no further process stands in its way.
import "./setup.mjs";
import { createRequire } from "node:module";
import { fail, program } from "./project.mjs";

/** Not `--json`, `--only` or `--timeout`, which may be true settings of npm's. */
const SWITCHES =
  "classic salvo again apart miss-names-defender plain brief echo no-mouse demo duel play loose";
const WITH_VALUE = "computer size fleet names seed games";

const args = process.argv.slice(2);
refuseLostFlags();
await createRequire(import.meta.url)(program).main(args);

/** npm keeps the flags before `--` for itself, and passes them on only as variables. */
function refuseLostFlags() {
  const settingOf = (flag) =>
    process.env[`npm_config_${flag.replace(/^no-/, "").replaceAll("-", "_")}`];
  const lost = (flags) => flags.split(" ").filter((flag) => settingOf(flag) !== undefined);
  const words = [...args];
  // A value after a space comes as an argument, with no sign of which flag it was for.
  const withValues = lost(args[0] === "serve" ? `${WITH_VALUE} host port` : WITH_VALUE).map(
    (flag) => {
      const looks = flag === "computer" || flag === "names" ? /^(?!solo$|serve$)\D/ : /^\d/;
      const at = words.findIndex((word) => looks.test(word));
      const value =
        settingOf(flag) === "true" ? (at < 0 ? "VALUE" : words.splice(at, 1)[0]) : settingOf(flag);
      return `--${flag} ${value}`;
    },
  );
  const flags = [...lost(SWITCHES).map((flag) => `--${flag}`), ...withValues];
  const line = [...words, ...flags].join(" ").replace(/\p{C}/gu, "?");
  if (flags.length > 0) fail(`npm kept an option for itself. Run: npm start -- ${line}`, 2);
}
