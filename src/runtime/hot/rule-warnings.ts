// Only under a dev server: tells an author, as they play, of rules whose replays would not hold in another browser.
import { RulesWatch } from '../../timeline/determinism/watch-rules.ts';
import type { Rules } from '../../timeline/rules.ts';
import { showPanel } from './error-panel.ts';

/** A few microseconds of reading after each system. */
const NAN_WORDS_PER_SYSTEM = 8192;

/** The latest rules of each id, and the panel that lists their faults. */
const latest = new Map<string, { rules: Rules; panel?: HTMLElement }>();

/** Puts the watch into `rules` themselves, so that it covers every game that the page makes from them. */
export function warnOfFaults(rules: Rules): void {
  const before = latest.get(rules.id);
  if (before?.rules === rules) return;
  before?.panel?.remove();
  const own: { rules: Rules; panel?: HTMLElement } = { rules };
  latest.set(rules.id, own);
  const show = (fault: Error): void => {
    if (latest.get(rules.id) !== own) return;
    console.warn(fault);
    own.panel?.remove();
    const messages = watch.faults.map(({ message }) => message);
    own.panel = showPanel('These rules will not replay everywhere.', 'Only the dev server shows this.', messages);
  };
  // Once the tick is over: the page's own code must not run while `Math` is watched.
  const watch = new RulesWatch(rules, (fault) => queueMicrotask(() => show(fault)), NAN_WORDS_PER_SYSTEM);
  for (const [key, code] of Object.entries(watch.code)) Reflect.set(rules, key, code);
  watch.readCode();
}
