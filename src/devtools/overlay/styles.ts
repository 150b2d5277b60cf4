export const COLORS = { interval: '#8fa2d9', work: '#52e892', late: '#ff8d93', rule: '#6a7399', paper: '#0b0e1a' };

export const STYLES = `
.bulwark-overlay {
  flex: 0 0 min(330px, 45%); box-sizing: border-box; min-width: 0; min-height: 0; overflow: auto; overscroll-behavior: contain;
  contain: strict; padding: 8px 10px; background: #141829; color: #e8ebf7; color-scheme: dark; accent-color: ${COLORS.work};
  font: 12px/1.45 ui-monospace, Menlo, Consolas, monospace; font-variant-numeric: tabular-nums; text-align: left;
  & summary { padding: 4px 0; min-height: 17px; color: ${COLORS.work}; font-weight: 700; cursor: pointer; }
  & details { border-top: 1px solid #2b3252; padding-bottom: 4px; }
  & pre { margin: 2px 0; font: inherit; white-space: pre-wrap; overflow-wrap: anywhere; }
  & canvas { display: block; max-width: 100%; margin: 4px 0; background: ${COLORS.paper}; image-rendering: pixelated; }
  & label { display: inline-flex; gap: 6px; align-items: center; min-width: 50%; min-height: 26px; box-sizing: border-box; }
  & :is(button, select, [type=number]) {
    box-sizing: border-box; min-width: 32px; min-height: 32px; padding: 0 8px; white-space: nowrap; border: 1px solid ${COLORS.rule}; border-radius: 6px;
    background: #1f2540; color: inherit; font: inherit; cursor: pointer;
  }
  & [hidden] { display: none; }
  & .bulwark-row > [type=range] { flex: 1 1 50%; width: auto; margin: 0; }
  & button:disabled { opacity: 0.45; cursor: default; }
  & [type=number] { width: 84px; }
  & [type=range] { box-sizing: border-box; width: 100%; height: 26px; margin: 4px 0 0; }
  & :focus-visible { outline: 2px solid ${COLORS.work}; outline-offset: 1px; }
  & .bulwark-graph { width: 100%; height: 56px; }
}
.bulwark-layers { position: absolute; inset: 0; width: 100%; height: 100%; pointer-events: none; }
.bulwark-layers.picking { pointer-events: auto; cursor: crosshair; }
@media (orientation: portrait) { .bulwark-overlay { flex-basis: 34%; } }
@media (pointer: coarse) { .bulwark-overlay :is(button, select, summary, label, [type=number], [type=range]) { box-sizing: border-box; min-width: 44px; min-height: 44px; align-content: center; } .bulwark-overlay label { min-width: 50%; } }`;
