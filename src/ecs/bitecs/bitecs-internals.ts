// What bitecs offers only through its exported `$internal` context.

import {
  $internal,
  commitRemovals,
  type InternalWorld,
  noCommit,
  type Query,
  type QueryTerm,
  query,
  registerQuery,
} from 'bitecs';
import type { Registered } from '../state/registry.ts';

const COMMIT_EVERY_TICKS = 64;
const SILENT: Query['addObservable'] = { subscribe: () => () => {}, notify: () => {} };

function queriesOf(world: object): Query[] {
  return [...(world as InternalWorld)[$internal].queries];
}

/** The live query behind `query(world, terms)`: its `dense` less its `toRemove`. Asking for it changes no other query. */
export function findQuery(world: object, terms: QueryTerm[]): Query {
  const matches = query(world, terms, noCommit);
  // A query that was first asked for as a buffer has a new array for each asking.
  return queriesOf(world).find(({ dense }) => dense === matches) ?? registerQuery(world, terms);
}

/**
 * Call it before a tick. What the observers of a query of several terms hear depends on its pending removals, which no
 * snapshot holds. Where each query is of one component, they are only a little dead weight, and cheaper left for a while.
 */
export function settleRemovals(world: Registered & { tick: number }): void {
  const { components, behaviour } = world.registry;
  const { queries } = (world as object as InternalWorld)[$internal];
  const isDue = queries.size > components.size || world.tick % COMMIT_EVERY_TICKS === 0;
  if (isDue) (behaviour.commitRemovals ?? commitRemovals)(world);
}

/** Runs `work` with no `onAdd` or `onRemove` observer hearing of it. */
export function withoutObservers(world: object, work: () => void): void {
  const queries = queriesOf(world);
  const observables = queries.map(({ addObservable, removeObservable }) => ({ addObservable, removeObservable }));
  for (const each of queries) each.addObservable = each.removeObservable = SILENT;
  try {
    work();
  } finally {
    for (const [i, each] of queries.entries()) Object.assign(each, observables[i]);
  }
}
