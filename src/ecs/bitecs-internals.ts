// The two things that bitecs offers only through its exported `$internal` context.
import { $internal, type InternalWorld, noCommit, type Query, type QueryTerm, query, registerQuery } from 'bitecs';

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
