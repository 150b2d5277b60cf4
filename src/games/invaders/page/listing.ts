import type { Listing } from '../../host/index.ts';
import { BONUS, LIVES, REPEAT_FIRE } from './settings.ts';

export const listing: Listing = {
  id: 'invaders',
  title: 'Invaders',
  order: 3,
  blurb: 'The 1978 rules to the tick, behind shields that wear away.',
  settings: [LIVES, BONUS, REPEAT_FIRE],
  load: () => import('./page.ts'),
};
