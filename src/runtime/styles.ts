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
  .bulwark-toolbar, .bulwark-row, .bulwark-viewer { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; }
  .bulwark-column > .bulwark-toolbar { justify-content: center; padding: 6px; }
  :is(.bulwark, .bulwark-toolbar, .bulwark-dialog, .bulwark-notices) :is(button, select) {
    min-height: 36px; min-width: 36px; padding: 0 10px; border: 1px solid var(--_line); border-radius: 8px;
    background: var(--_paper); color: var(--_ink); font: 600 14px var(--_font); cursor: pointer;
  }
  .bulwark-viewer[hidden], .bulwark [hidden], .bulwark-toolbar [hidden] { display: none; }
  .bulwark-paused {
    position: absolute; inset: 0; display: grid; place-content: center; gap: 10px; text-align: center;
    background: #000a; color: #fff; cursor: pointer;
  }
  .bulwark-paused strong { font-size: 24px; }
  .bulwark-debugging .bulwark-paused { display: none; }
  .bulwark-viewer {
    margin-top: 6px; padding: 6px; justify-content: center; border-radius: 10px;
    background: var(--_paper); color: var(--_ink); font-size: 14px; font-variant-numeric: tabular-nums;
  }
  .bulwark-viewer input { flex: 1 1 120px; min-width: 0; height: 28px; }
  .bulwark-dialog {
    box-sizing: border-box; width: min(420px, 100vw - 24px); padding: 20px; border: 1px solid var(--_line);
    border-radius: 14px; background: var(--_paper); color: var(--_ink); font: 16px/1.45 var(--_font); overflow-wrap: anywhere;
  }
  .bulwark-dialog::backdrop { background: #000a; }
  .bulwark-dialog h2 { margin: 0 0 14px; font-size: 20px; }
  .bulwark-dialog :is(progress, input) { box-sizing: border-box; width: 100%; margin-bottom: 12px; }
  .bulwark-notices {
    position: absolute; inset: auto 8px 8px; z-index: 9; display: grid; gap: 6px; justify-items: center; pointer-events: none;
  }
  .bulwark-notices p {
    display: flex; gap: 12px; align-items: center; max-width: 560px; margin: 0; padding: 8px 8px 8px 14px;
    border: 1px solid var(--_line); border-radius: 10px; background: var(--_paper); color: var(--_ink);
    font: 15px/1.35 var(--_font); overflow-wrap: anywhere; box-shadow: 0 6px 24px #0006;
  }
  .bulwark-notices button { flex: none; pointer-events: auto; }
  @media (orientation: portrait) { .bulwark, .bulwark-dock { flex-direction: column; } }
}`;
