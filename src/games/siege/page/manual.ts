import type { Manual } from '../../host/index.ts';

export const manual: Manual = {
  pictureText:
    'At dusk, numbered turrets around a crystal core fire a beam and a storm of bullets at a mothership and a swarm.',
  instructions: [
    'Defend the core with turrets that you drop from the sky. A tile that lands on its equal merges with it, and if the new tile rests on its equal they merge too, in a chain that scores more. Making 2048 wins, and losing the core loses.',
    'Turrets aim by themselves. A merged one is more than twice as strong, and gets a new gun: twin at 8, flak at 32, a mortar at 128, a beam at 512 and a storm at 1024. Height gives range, and hills block shots. A tile that has taken enough damage halves.',
    'Shields and flak stop the fleet. Digging, mortars, the beam and floods stop moles. Every fifth wave brings a mothership, and only your guns can cut through its hull to its heart.',
    'Golden crawlers are armoured: they shrug off shots, and walk past turrets to the core. The ground stops any crawler. Dig the stem of the crag while they are under it, dig through the bed of the lake before they wade it, pour sand on them, or drop a tile on them.',
    'Calling a wave early scores a bonus, and fills the queue with the tiles of the time that you gave up, as far as it has room.',
  ],
  controls: [
    ['Drop the next tile', 'Click or tap, or move with the arrow keys and press Space'],
    [
      'Move a tile',
      'Drag it, or lift it and put it down with Enter. ↑ and ↓ pick one from a stack, and Q and E jump between stacks',
    ],
    [
      'Shield, sand, dig',
      'The tray, or 1, 2 and 3; then as for a drop. With Dig, Q and E jump between the moles, the crag and the lake',
    ],
    ['Call the wave', 'The tray, or N'],
    ['Look around', 'Drag anything but a tile. Zoom with the wheel, a pinch, or + and −. V shows the whole field'],
    ['Double speed, pause', 'X, and P or Escape'],
    [
      'Gamepad',
      'The left stick moves and the right one zooms. A drops, X lifts, Y picks a tool, B puts it away, and the bumpers jump. The left trigger calls the wave, and the right one doubles the speed. Select shows the whole field, and Start pauses',
    ],
  ],
};
