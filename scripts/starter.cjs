#!/usr/bin/env node
// Becomes dist/battleship.js. Compiling is half of a piped game's work, so this runs the program
// from V8's code cache, if the build made one for this very Node.
const { existsSync, readFileSync } = require("node:fs");
const { Script } = require("node:vm");

const filename = `${__dirname}/parts/battleship.js`;
const cache = `${__dirname}/parts/${process.version}-${process.platform}-${process.arch}.cache`;
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(readFileSync(filename, "utf8"), { filename, cachedData });
script.runInThisContext()(exports, require, module);
// For the build, which writes the cache.
module.compiled = { script, cache };
