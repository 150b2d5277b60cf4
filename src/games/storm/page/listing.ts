import type { Listing } from '../../../app/listing.ts';

export const listing: Listing = {
  id: 'storm',
  title: 'Storm',
  order: 4,
  blurb: 'Up to a million projectiles against islands that grow back.',
  settings: [],
  load: () => import('./page.ts'),
};
