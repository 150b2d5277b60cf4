import type { Listing } from '../../host/index.ts';

export const listing: Listing = {
  id: 'storm',
  title: 'Storm',
  order: 4,
  blurb: 'Up to four million projectiles against islands that grow back.',
  load: () => import('./page.ts'),
};
