import type { Listing } from '../../host/index.ts';

export const listing: Listing = {
  id: 'sandbox',
  title: 'Sandbox',
  order: 5,
  blurb: 'Pour sand and water, dig under a tower, and watch it fall. Invite friends to join in.',
  load: () => import('./page.ts'),
};
