export function showBench(): void {}
