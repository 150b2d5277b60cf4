// bitecs's queries in an order that depends on the state alone. bitecs's own order depends on a world's history.

import { Not, type Query, type QueryTerm } from 'bitecs';
import { findQuery } from './bitecs/bitecs-internals.ts';
import { IdSet } from './id-set.ts';
import { addFeature, type Feature, featureOf } from './state/features.ts';
import { type Component, membersOf, type Registered } from './state/registry.ts';

const OPERATOR = Symbol.for('bitecs-opType');
const OPERANDS = Symbol.for('bitecs-opTerms');
const HIERARCHY = Symbol.for('bitecs-hierarchyType');
const END_OF_OPERANDS = ')';
/** No entity has this component. A query with no terms at all would never hear of a new entity. */
const EVERY_ENTITY = /* @__PURE__ */ Not({});

/** Selections are found by following their terms through a tree, since building a key would make garbage. */
interface Branch {
  readonly next: Map<unknown, Branch>;
  selection?: Selection;
}

const SELECTIONS: Feature<Branch> = 'selections';

/**
 * Returns the entities that match the terms, by rising id. Use it in place of bitecs's `query`, whose order depends on
 * the world's history and so differs after a seek. Terms are components, and bitecs's `And`, `Or` and `Not` of them,
 * which cannot be nested.
 *
 * The array never changes, so a loop over it may spawn and despawn; it may then meet an entity that has gone. While the
 * matches stay the same, the same array is returned and nothing is allocated.
 * @example
 * ```ts
 * import { Not } from 'bitecs';
 *
 * const { Position, Velocity, Run } = world;
 * for (const entity of select(world, [Position, Velocity, Not(Run)])) Velocity.y[entity] += 0.25;
 * ```
 */
export function select(world: Registered, terms: readonly QueryTerm[]): readonly number[] {
  let branch = featureOf(world, SELECTIONS) ?? addFeature(world, SELECTIONS, { next: new Map() });
  if (!Array.isArray(terms)) throw new TypeError('select takes a list of terms: select(world, [Position, Velocity]).');
  for (let i = 0; i < terms.length; i++) {
    const operands = terms[i]?.[OPERANDS];
    branch = follow(branch, operands ? terms[i][OPERATOR] : terms[i]);
    if (!operands) continue;
    for (let j = 0; j < operands.length; j++) branch = follow(branch, operands[j]);
    branch = follow(branch, END_OF_OPERANDS);
  }
  branch.selection ??= new Selection(world, terms);
  return branch.selection.current();
}

function follow(branch: Branch, key: unknown): Branch {
  let next = branch.next.get(key);
  if (!next) {
    next = { next: new Map() };
    branch.next.set(key, next);
  }
  return next;
}

class Selection {
  private readonly query: Query;
  /** The matches cannot change unless one of these does. Unknown if a component was not made by `defineComponent`. */
  private readonly sources: IdSet[] | undefined;
  private readonly sorter: IdSet;
  private changesSeen = -1;
  private ids: readonly number[] = [];

  constructor(world: Registered, terms: readonly QueryTerm[]) {
    const components = terms.flatMap((term) => term?.[OPERANDS] ?? [term]);
    for (const component of components) requireComponent(world, component);
    this.query = findQuery(world, components.length > 0 ? [...terms] : [EVERY_ENTITY]);
    const sources = components.map(membersOf);
    if (terms.every((term) => term[OPERATOR] === 'Not')) sources.push(world.registry.ids.free);
    this.sources = sources.every((source) => source !== undefined) ? sources : undefined;
    this.sorter = new IdSet(world.registry.capacity);
  }

  current(): readonly number[] {
    const { query, sources, ids } = this;
    const count = query.dense.length - query.toRemove.dense.length;
    let changes = sources ? 0 : Number.NaN;
    for (let i = 0; sources && i < sources.length; i++) changes += sources[i].changes;
    // The count matters too: an observer may ask after a component has changed, and before bitecs updates this query.
    if (count !== ids.length || (changes !== this.changesSeen && !this.allStillMatch())) this.ids = this.sort(count);
    this.changesSeen = sources ? changes : -1;
    return this.ids;
  }

  private allStillMatch(): boolean {
    const { query, ids } = this;
    for (let i = 0; i < ids.length; i++) if (!query.has(ids[i]) || query.toRemove.has(ids[i])) return false;
    return true;
  }

  private sort(count: number): number[] {
    const { sorter } = this;
    const { dense, toRemove } = this.query;
    for (let i = 0; i < dense.length; i++) sorter.add(dense[i]);
    for (let i = 0; i < toRemove.dense.length; i++) sorter.delete(toRemove.dense[i]);
    const ids: number[] = new Array(count);
    for (let i = 0, id = 0; i < count; i++) {
      ids[i] = id = sorter.next(id);
      sorter.delete(id);
    }
    return ids;
  }
}

function requireComponent({ registry }: Registered, term: QueryTerm): void {
  if (typeof term !== 'object' || term === null) {
    throw new TypeError(`select takes components and And, Or or Not of components, not ${typeof term}.`);
  }
  if (OPERANDS in term) throw new TypeError('bitecs cannot nest And, Or and Not. List them side by side.');
  if (HIERARCHY in term) throw new TypeError('select goes by rising id, so it cannot take a Hierarchy.');
  if (membersOf(term) && ![...registry.components.values()].includes(term as Component)) {
    throw new TypeError('select was given a component of another world. Take each from the world that it is asked of.');
  }
}
