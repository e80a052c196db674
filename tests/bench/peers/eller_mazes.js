// Prints the milliseconds that rot.js's fastest generator takes for 65,536 bare 19 x 19 mazes.
const ROT = require("rot-js");

const start = performance.now();
for (let room = 0; room < 65536; room++) {
    new ROT.Map.EllerMaze(19, 19).create(() => {});
}
console.log(performance.now() - start);
