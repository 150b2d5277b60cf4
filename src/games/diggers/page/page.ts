import { button } from 'bulwark-engine/runtime';
import type { GamePage, Host } from '../../host/index.ts';
import { THEME_NAMES } from '../options.ts';
import { MATCH } from '../tuning.ts';
import { caveOf, OVER, PLAYING } from '../world.ts';
import { cartridge } from './cartridge.ts';
import { addLessons } from './lessons.ts';
import { acceptPictures, openNewMatch, type Start } from './new-match.ts';
import { addPanel } from './panel.ts';
import { type DiggersGame, type DiggersPlayer, ownSeats, seating } from './seating.ts';
import { LEAST_VIEW } from './view.ts';
import { CAVE_NAMES } from './words.ts';

/** A game that was only glanced at is not worth a place among the saves. */
const BEGUN_TICKS = 120;

const hasBegun = ({ lastTick }: DiggersGame): boolean => lastTick > BEGUN_TICKS;

export const page: GamePage = {
  cartridge,
  saves: true,
  online: true,
  darkRoom: true,
  defaults: () => ({ level: 'easy' }),
  hasBegun,
  isUnderWay: (game: DiggersGame) => hasBegun(game) && game.world.match.phase === PLAYING,
  variant: ({ options, world }: DiggersGame) => (options.picture ? 'Your picture' : CAVE_NAMES[caveOf(world).theme]),
  start(host: Host<DiggersPlayer>) {
    const { player, session, menu, layout } = host;
    const start: Start = (options, people = seating.people) =>
      player.afterSeek(() => {
        seating.people = people;
        player.load(session.restart(options));
      });
    seating.people = 1;
    seating.playAgain = () => {
      const { world, options } = player.game;
      if (world.match.phase !== OVER || world.tick - world.match.since < MATCH.leastEndTicks) return;
      const theme = THEME_NAMES[(THEME_NAMES.indexOf(caveOf(world).theme) + 1) % THEME_NAMES.length];
      start({ bots: options.bots, level: options.level, kills: options.kills, picture: options.picture, theme });
    };
    const newMatch = button('New match', () => openNewMatch(host, start), { 'data-icon': 'restart' });
    menu.append(newMatch);
    addLessons(host);
    addPanel(host);
    acceptPictures(host, start);

    let seated: DiggersGame | undefined;
    player.on('change', () => {
      const { game, stage, match } = player;
      // A game that is resumed says how many were playing it.
      if (game !== seated && !match && game.tick > 0)
        seating.people = Math.max(ownSeats(game.world, { seat: 0, names: [] }).length, 1);
      seated = game;
      newMatch.toggleAttribute('hidden', match !== undefined);
      layout.closest('.game')?.classList.toggle('diggers-own-picture', game.options.picture !== undefined);
      const fineness = seating.people > 1 && !match ? 2 : 1;
      if (stage.field.width === fineness * LEAST_VIEW.width) return;
      Object.assign(stage.field, { width: fineness * LEAST_VIEW.width, height: fineness * LEAST_VIEW.height });
      stage.fit();
    });
    if (!player.match && player.game.tick > 0) player.setPaused(true);
  },
};
