import { UNDO } from '../../board/page/undo-setting.ts';
import type { Listing } from '../../host/index.ts';

export const listing: Listing = {
  id: 'gravity',
  title: 'Gravity 2048',
  order: 1,
  blurb: 'Tiles fall and stack. Push one at a time, and make each push count.',
  settings: [UNDO],
  load: () => import('./page.ts'),
};
