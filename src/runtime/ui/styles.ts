/** A page restyles the engine's buttons and panels by setting the --bulwark-* properties. */
export const STYLES = `
@layer bulwark {
  .bulwark, .bulwark-toolbar, .bulwark-viewer, .bulwark-dialog, .bulwark-notices {
    --_paper: var(--bulwark-paper, #171c2e); --_ink: var(--bulwark-ink, #f1f3fa);
    --_line: var(--bulwark-line, #76809f); --_font: var(--bulwark-font, system-ui, sans-serif);
  }
  .bulwark { position: relative; width: 100%; height: 100%; outline: none; font-family: var(--_font); }
  .bulwark, .bulwark-dock { display: flex; }
  .bulwark-column { display: flex; flex: 1; flex-direction: column; min-width: 0; min-height: 0; }
  .bulwark-screen { position: relative; flex: 1; min-height: 0; touch-action: pinch-zoom; user-select: none; -webkit-user-select: none; }
  .bulwark-toolbar, .bulwark-row, .bulwark-viewer { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; }
  .bulwark-column > .bulwark-toolbar { justify-content: center; padding: 6px; }
  :is(.bulwark, .bulwark-toolbar, .bulwark-dialog, .bulwark-notices) :is(button, select) {
    min-height: 44px; min-width: 44px; padding: 0 12px; border: 1px solid var(--_line); border-radius: 8px;
    background: var(--_paper); color: var(--_ink); font: 600 14px var(--_font); cursor: pointer;
  }
  @media (max-width: 420px) { .bulwark-column > .bulwark-toolbar { gap: 4px; } .bulwark-column > .bulwark-toolbar button { padding: 0 7px; } }
  .bulwark-viewer[hidden], .bulwark [hidden], .bulwark-toolbar [hidden] { display: none; }
  .bulwark-veil { position: absolute; inset: 0; background: #0006; cursor: pointer; }
  .bulwark-paused { display: flex; flex-wrap: wrap; gap: 2px 12px; align-items: baseline; justify-content: center; margin: 0; cursor: pointer; }
  .bulwark-paused strong { font-size: 1.4em; }
  .bulwark-screen > .bulwark-paused { position: absolute; inset: auto 0 0; padding: 6px; background: var(--_paper); color: var(--_ink); }
  .bulwark-paused[hidden], .bulwark-debugging :is(.bulwark-veil, .bulwark-screen > .bulwark-paused) { display: none; }
  .bulwark-seeking { position: absolute; inset: 0 0 auto; width: 100%; height: 8px; animation: bulwark-wait 0.2s steps(1); }
  @keyframes bulwark-wait { from { opacity: 0; } }
  .bulwark-viewer {
    margin-top: 6px; padding: 6px; justify-content: center; border-radius: 10px;
    background: var(--_paper); color: var(--_ink); font-size: 14px; font-variant-numeric: tabular-nums;
  }
  .bulwark-viewer input { flex: 1 1 120px; min-width: 0; height: 44px; margin: 0; }
  .bulwark-dialog {
    box-sizing: border-box; width: min(420px, 100vw - 24px); padding: 20px; border: 1px solid var(--_line);
    border-radius: 14px; background: var(--_paper); color: var(--_ink); font: 16px/1.45 var(--_font); overflow-wrap: anywhere;
  }
  .bulwark-dialog[open] { display: grid; gap: 16px; }
  .bulwark-dialog::backdrop { background: #000a; }
  .bulwark-dialog > * { margin: 0; }
  .bulwark-dialog h2 { font-size: 20px; }
  .bulwark-dialog :is(progress, input) { box-sizing: border-box; width: 100%; }
  .bulwark-dialog input { min-height: 44px; padding: 0 10px; border: 1px solid var(--_line); border-radius: 8px; background: none; color: inherit; font: inherit; }
  @media (max-height: 400px) { .bulwark-dialog[open] { gap: 13px; width: min(560px, 100vw - 24px); max-height: calc(100dvh - 8px); padding: 12px 20px; } }
  .bulwark-notices { display: grid; gap: 6px; justify-items: center; }
  .bulwark-screen > .bulwark-notices { position: absolute; inset: 8px 8px auto; pointer-events: none; }
  .bulwark-notices p {
    display: flex; gap: 4px; align-items: center; max-width: 560px; margin: 0; padding: 0 0 0 12px;
    border: 1px solid var(--_line); border-radius: 10px; background: var(--_paper); color: var(--_ink);
    font: 14px/1.3 var(--_font); overflow-wrap: anywhere; text-align: left;
  }
  .bulwark-notices span { padding: 8px 0; }
  .bulwark-notices a { color: inherit; font-weight: 600; }
  .bulwark-notices p button { flex: none; border: 0; background: none; font-size: 20px; pointer-events: auto; }
  @media (orientation: portrait) { .bulwark, .bulwark-dock { flex-direction: column; } }
}`;
