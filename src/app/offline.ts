// The service worker holds one whole version of the site. A new version waits until it can start without harm.

/** Lets the first page have the connection to itself. */
const REGISTER_AFTER_MS = 1500;
/** A request that meets the handover can make Chromium put it off for minutes, so the page's own are let finish. */
const QUIET_MS = 1500;
const ACTIVATE_WITHIN_MS = 3000;
const TAB_LOCK = 'bulwark-tab';

const isAtWelcome = (): boolean => /^#?\/?$/.test(location.hash);

export async function keepOffline(): Promise<void> {
  if (import.meta.env.MODE !== 'production') return;
  try {
    // Held as long as the tab is open, so that tabs can be counted.
    navigator.locks.request(TAB_LOCK, { mode: 'shared' }, () => new Promise(() => {})).catch(() => {});
    await new Promise((resume) => setTimeout(resume, navigator.serviceWorker.controller ? 0 : REGISTER_AFTER_MS));
    const registration = await navigator.serviceWorker.register('./sw.js');
    let timer: ReturnType<typeof setTimeout> | undefined;
    const update = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => updateIfIdle(registration), QUIET_MS);
    };
    const watchInstall = (): void => registration.installing?.addEventListener('statechange', update);
    registration.addEventListener('updatefound', watchInstall);
    window.addEventListener('hashchange', update);
    // The browser looks for a new version only when a page loads, and an installed app may stay open for weeks.
    window.addEventListener('hashchange', () => isAtWelcome() && registration.update().catch(() => {}));
    watchInstall();
    update();
  } catch {
    // Not a secure context, or storage is blocked: the site then works online only.
  }
}

/** Only on the welcome page of the only tab: anywhere else, the old version's code would meet the new one's files. */
async function updateIfIdle(registration: ServiceWorkerRegistration): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  const alone = held.filter(({ name }) => name === TAB_LOCK).length <= 1;
  const { waiting, active } = registration;
  if (!waiting || !active || !alone || !isAtWelcome()) return;
  // So that no game is begun in the moment before the reload.
  document.body.inert = true;
  setTimeout(() => document.body.removeAttribute('inert'), ACTIVATE_WITHIN_MS);
  navigator.serviceWorker.addEventListener('controllerchange', reloadAtWelcome, { once: true });
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

/** A handover that was put off may come in the middle of a game. */
function reloadAtWelcome(): void {
  if (isAtWelcome()) location.reload();
  else window.addEventListener('hashchange', reloadAtWelcome, { once: true });
}
