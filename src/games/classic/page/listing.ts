import { UNDO } from '../../board/page/undo-setting.ts';
import type { Listing } from '../../host/index.ts';

export const listing: Listing = {
  id: 'classic',
  title: 'Classic 2048',
  order: 2,
  blurb: 'Slide and join, on boards from 3×3 to 8×8, with undo and hints.',
  settings: [UNDO],
  load: () => import('./page.ts'),
};
