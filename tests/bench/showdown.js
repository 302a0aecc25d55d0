// Random players in Pokémon Showdown's simulator. Prints turns per CPU second.
// Usage: node showdown.js FOLDER_HOLDING_NODE_MODULES BATTLES
const path = require("path");
const [folder, battles] = process.argv.slice(2);
const root = path.resolve(folder, "node_modules/pokemon-showdown/dist/sim");
const { BattleStream, getPlayerStreams, Teams } = require(root);
const { RandomPlayerAI } = require(path.join(root, "tools/random-player-ai"));

const FORMAT = "gen9randombattle";
const WARM_UP = 30;
const seed = (n, salt) => [n, salt, 3, 4];

async function battle(n, teams) {
  const stream = new BattleStream();
  const seats = getPlayerStreams(stream);
  const setup = [`>start ${JSON.stringify({ formatid: FORMAT, seed: seed(n, 0) })}`];
  ["p1", "p2"].forEach((seat, i) => {
    void new RandomPlayerAI(seats[seat], { seed: seed(n, i + 1) }).start();
    setup.push(`>player ${seat} ${JSON.stringify({ name: seat, team: teams[i] })}`);
  });
  void seats.omniscient.write(setup.join("\n"));
  for await (const _ of seats.omniscient);
  return stream.battle.turn;
}

(async () => {
  // Teams are drawn and the JIT is warmed before the clock starts.
  const teams = Array.from({ length: WARM_UP + Number(battles) }, (_, n) =>
    [5, 6].map((salt) => Teams.pack(Teams.generate(FORMAT, { seed: seed(n, salt) }))));
  for (let n = 0; n < WARM_UP; n++) await battle(n, teams[n]);
  const began = process.cpuUsage();
  let turns = 0;
  for (let n = WARM_UP; n < teams.length; n++) turns += await battle(n, teams[n]);
  const { user, system } = process.cpuUsage(began);
  console.log(turns / ((user + system) / 1e6));
})();
