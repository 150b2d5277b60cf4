/**
 * Runs in the page, and plays Gravity as a newcomer with a keyboard would. It sees the captions, the digits and the board,
 * and presses no key that a caption has not named in this game.
 */
export function followCaptions() {
  const seen = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const board = () => [...document.querySelectorAll('[aria-label=Board] tr + tr td')].map((td) => td.textContent);
  const type = (code, shiftKey = false) => {
    for (const phase of ['keydown', 'keyup']) {
      document.body.dispatchEvent(new KeyboardEvent(phase, { code, key: code, shiftKey, bubbles: true }));
    }
  };
  const slide = () => {
    const cells = board();
    const gapBeside = (at) => [-1, 1].find((way) => (at + way) >> 2 === at >> 2 && cells[at + way] === 'empty');
    const goal = cells.findIndex((cell, at) => cell !== 'empty' && gapBeside(at));
    for (let tries = 0; tries < 12; tries++) {
      const ring = board().findIndex((cell) => cell.includes('selected'));
      if (ring === goal) return type(gapBeside(goal) < 0 ? 'ArrowLeft' : 'ArrowRight');
      const across = (goal % 4) - (ring % 4);
      type(`Arrow${across > 0 ? 'Right' : across < 0 ? 'Left' : goal < ring ? 'Up' : 'Down'}`, true);
    }
  };
  const values = () => board().map(Number.parseFloat).join();
  let knowsDigits = false;
  let slides = 0;
  for (let [strip] = seen('.board-strip'); strip; [strip] = seen('.board-strip')) {
    const [caption, before] = [strip.textContent, values()];
    knowsDigits ||= /press (the|a) digit/i.test(caption);
    const [digit] = seen('.gravity-keys kbd');
    if (digit && knowsDigits) type(`Digit${digit.textContent}`);
    else if (/Select .* Shift \+ arrows, then slide .* ← or →/.test(caption) && ++slides) slide();
    if (values() === before && strip.checkVisibility()) return { slides, stuckAt: caption };
  }
  return { slides };
}
