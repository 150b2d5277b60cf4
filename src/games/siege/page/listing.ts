import type { Listing } from '../../host/index.ts';

export const listing: Listing = {
  id: 'siege',
  title: 'Siege',
  order: 6,
  featured: true,
  blurb: 'Drop turrets from the sky, merge them to 2048, and hold the core while the ground is shot from under you.',
  load: () => import('./page.ts'),
};
