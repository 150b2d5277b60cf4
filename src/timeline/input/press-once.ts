type Given = Record<string, unknown> | null | undefined;

/**
 * Wraps the function that gives each tick's input, so that each of `presses` is true only on the first tick of a hold.
 * What `read` returns is never written to, and whatever is wrong with it is left for `step` to name.
 */
export function pressOnce<Input>(presses: readonly string[], players: number, read: () => Input): () => Input {
  const wasHeld = new Uint8Array(players * presses.length);
  return () => {
    const input = read();
    const isList = Array.isArray(input);
    let passed = input;
    for (let player = 0; player < players; player++) {
      const given = (isList ? input[player] : player === 0 ? input : undefined) as Given;
      let own = given;
      for (let i = 0; i < presses.length; i++) {
        const isHeld = given?.[presses[i]] === true;
        if (isHeld && wasHeld[player * presses.length + i]) own = { ...own, [presses[i]]: false };
        wasHeld[player * presses.length + i] = Number(isHeld);
      }
      if (own !== given) passed = (isList ? (passed as Given[]).with(player, own) : own) as Input;
    }
    return passed;
  };
}
