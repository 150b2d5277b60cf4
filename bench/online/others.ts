// Fills the last seats of a match from a process of its own: eight games that roll back would drop frames on one core.
import { joinMatch } from 'bulwark-engine/online';
import { digging, pad } from './digging.ts';
import { Player, playFrames } from './player.ts';
import { CONDITIONS } from './wire.ts';

const [relay, code, firstSeat] = process.argv.slice(2);
const players: Player[] = [];
for (let seat = Number(firstSeat); seat < pad.players; seat++)
  players.push(new Player(await joinMatch(digging, { relay, code, conditions: CONDITIONS }), seat + 1));
console.log(`Playing through ${relay}`);
await playFrames(players, () => false);
