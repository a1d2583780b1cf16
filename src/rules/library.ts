// What `battleship/dist/board.js` gives other programs.
export * from "./board";
export { placeRandomShips } from "./dealing";
