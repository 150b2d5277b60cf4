import type { Listing } from '../../host/index.ts';

export const listing: Listing = {
  id: 'sandbox',
  title: 'Sandbox',
  order: 5,
  blurb: 'Pour sand, water and lava, light the powder, and watch the tower fall. Invite friends to join in.',
  load: () => import('./page.ts'),
};
