import type { Manual } from '../../host/index.ts';

export const manual: Manual = {
  pictureText:
    'Diggers in hats swing on ropes and fire at each other, in a painted mine with timber bridges and lanterns.',
  instructions: [
    'Whoever first has ten kills wins, or the leader after eight minutes. The dead return in two seconds.',
    'Push against the ground to dig through it, in any direction. Hold the rope to swing, and let go to fly.',
    'You start with a gun and a bazooka. A crate mends you, and holds a cluster grenade, a flame thrower, a hose or girders.',
    'Burn the props, cut a stalactite or breach a lake: a death by rock, fire, lava or water counts for whoever caused it. Barrels and green gas explode, and water turns lava to stone.',
    '“Invite” gives a link for up to seven friends, who take the bots’ places. “New match”, in the menu, chooses the cave and the bots, and seats up to four at one screen.',
    'Drop a PNG on the page to play on it. Clear and black pixels are air, pure blue is water, and pure red is lava.',
  ],
  controls: [
    ['Run, swim and dig', 'W A S D, the arrow keys, or the left stick'],
    ['Jump, and reel the rope', 'W or Space, or a gamepad’s bottom button. S lets the rope out'],
    ['Fire', 'Click, or the right stick and trigger. Without a mouse, J or F aims for you'],
    ['Rope', 'Hold the right mouse button, E, K, or the left trigger'],
    ['Change weapon', 'Q, L, the wheel, 1 to 6, or the right bumper'],
    ['A second player’s keys', 'The arrow keys, with comma for the rope, full stop to fire and slash to change weapon'],
    ['Ready, and rematch', 'Enter, or a gamepad’s top button'],
    ['Pause', 'P or Escape'],
  ],
};
