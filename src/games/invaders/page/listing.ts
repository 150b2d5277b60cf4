import type { Listing } from '../../../app/listing.ts';
import { BONUS, LIVES, REPEAT_FIRE } from './settings.ts';

export const listing: Listing = {
  id: 'invaders',
  title: 'Invaders',
  order: 3,
  blurb: 'The 1978 rules to the tick, behind shields that wear away.',
  settings: [LIVES, BONUS, REPEAT_FIRE],
  scoreboard: 'invaders',
  load: () => import('./page.ts'),
};
