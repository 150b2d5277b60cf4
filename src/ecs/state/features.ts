// What an opt-in feature or a system keeps for one world: its components, its objects or its working memory. Nothing in
// this table is state by being here, so whatever must be rewound is also registered as a part.
import type { Registered } from './registry.ts';

/** The name under which a `T` is kept. */
export type Feature<T> = string & { readonly kept?: T };

export function featureOf<T>({ registry }: Registered, name: Feature<T>): T | undefined {
  return registry.features.get(name) as T | undefined;
}

export function addFeature<T>({ registry }: Registered, name: Feature<T>, kept: T): T {
  registry.features.set(name, kept);
  return kept;
}
