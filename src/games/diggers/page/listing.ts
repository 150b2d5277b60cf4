import type { Listing } from '../../host/index.ts';

export const listing: Listing = {
  id: 'diggers',
  title: 'Diggers',
  order: 5.5,
  featured: true,
  blurb:
    'Swing, dig and blast in a cave that burns, floods and falls. Fight bots at once, or send seven friends a link.',
  load: () => import('./page.ts'),
};
