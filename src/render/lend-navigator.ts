// Pixi reads the user agent as it loads, and Node 20 has none. This lends it one, so that a page that is rendered on a
// server can import the engine. It must be loaded before Pixi is.
const lent = !('navigator' in globalThis);
if (lent) Object.assign(globalThis, { navigator: { userAgent: '' } });

/** Call it once Pixi has loaded: other libraries take a navigator as the sign of a browser. */
export function takeNavigatorBack(): void {
  if (lent) Reflect.deleteProperty(globalThis, 'navigator');
}
