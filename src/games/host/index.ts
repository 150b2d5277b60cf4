// What a game's page on this site uses besides the public entries: the site's contract with it, and the site's DOM.
export { isDialogOpen, openDialog } from '../../runtime/ui/dialog.ts';
export { el, setText } from '../../runtime/ui/dom.ts';
export type { GamePage, Host } from './host.ts';
export type { Listing, Manual } from './listing.ts';
export type { Setting } from './setting.ts';
