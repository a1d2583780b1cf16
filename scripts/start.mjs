// `npm start`: sets up, and then is the game, so that no further process stands in its way.
import "./setup.mjs";
import { createRequire } from "node:module";
import { fail, program } from "./project.mjs";

const require = createRequire(import.meta.url);
const args = process.argv.slice(2);
refuseLostFlags(require("../dist/shared/options.js"));
await require(program).main(args);

/** npm keeps the flags before `--` for itself, and passes them on only as variables. */
function refuseLostFlags({ COMMANDS, HOT_SEAT, OPTION_ROWS, flagOf }) {
  const words = [...args];
  const flags = OPTION_ROWS.flatMap(([name, row]) => {
    const flag = flagOf(name);
    const setting = process.env[`npm_config_${flag.replace(/^--(no-)?/, "").replaceAll("-", "_")}`];
    // Other tools have settings such as `port`, so those count only beside their own command.
    const isOurs = !row.parse || row.for.includes(HOT_SEAT) || row.for.includes(args[0]);
    if (setting === undefined || row.isNpmSetting || !isOurs) return [];
    if (!row.parse) return flag;
    if (setting !== "true") return `${flag} ${setting}`;
    // A value after a space comes as an argument, with no sign of which flag it was for.
    const isNumber = /^(N|PORT|\d.*)$/.test(row.value);
    const at = words.findIndex(
      (word) => !(word in COMMANDS) && /^\d[\d,]*$/.test(word) === isNumber,
    );
    return `${flag} ${at < 0 ? "VALUE" : words.splice(at, 1)[0]}`;
  });
  const line = [...words, ...flags].join(" ").replace(/\p{C}/gu, "?");
  if (flags.length > 0) fail(`npm kept an option for itself. Run: npm start -- ${line}`, 2);
}
