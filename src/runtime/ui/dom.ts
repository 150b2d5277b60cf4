/** A node or a text. Anything else is left out, so that a child can depend on a condition. */
export type Child = Node | string | null | undefined | false;

/**
 * An element's attributes by name. A function is a listener, true sets an empty attribute, and false leaves one out.
 */
type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

/**
 * Makes an HTML element. An attribute that is a function is a listener. A child that is a string is always text, never
 * markup.
 */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value as EventListener);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

/**
 * Makes an HTML button that calls `click`. For a key or a gamepad's button, see {@link Input}.
 * @example
 * ```ts
 * element.append(button('Pause', () => player.setPaused(true)));
 * ```
 */
export function button(
  label: Child,
  click: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  return el('button', { type: 'button', click, ...attributes }, label);
}

/**
 * Sets a node's text, and leaves the page alone if that is no change. This spares layout and screen readers, so it may
 * be called in every frame.
 */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Styles the page, and the shadow root that `element` is in if there is one, until `signal` aborts. Unlike a style
 * element, this passes a strict content security policy.
 */
export function adoptStyles(css: string, signal?: AbortSignal, element?: Element): void {
  const sheet = new CSSStyleSheet();
  const root = element?.getRootNode();
  sheet.replaceSync(css);
  // The page too, since dialogs open there.
  for (const styled of root instanceof ShadowRoot ? [document, root] : [document]) {
    styled.adoptedStyleSheets = [...styled.adoptedStyleSheets, sheet];
    signal?.addEventListener('abort', () => {
      styled.adoptedStyleSheets = styled.adoptedStyleSheets.filter((other) => other !== sheet);
    });
  }
}

/** What an event happened on. Outside a shadow root, `event.target` is only its host. */
export function targetOf(event: Event): EventTarget {
  return event.composedPath()[0];
}

/** What has the focus, if that is `element` or inside it, in a shadow root or not. */
export function focusedIn(element: Element): Element | null {
  let focused = (element.getRootNode() as Document | ShadowRoot).activeElement ?? null;
  if (!element.contains(focused)) return null;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether a pointer is on something with a use of its own, which a game should leave alone. */
export function isControl(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.closest('a, button, input, select, textarea, summary, label, dialog, .bulwark-overlay') !== null
  );
}
