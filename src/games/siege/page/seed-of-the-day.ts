// Everyone gets the same field on the same date of their own calendar. Its seed is that date, as in 20261225.

export function seedOfTheDay(date = new Date()): number {
  return 10_000 * date.getFullYear() + 100 * (date.getMonth() + 1) + date.getDate();
}

/** The date that a seed spells, if it spells one of this century. */
export function dayOfSeed(seed: number): Date | undefined {
  const date = new Date(Math.floor(seed / 10_000), (Math.floor(seed / 100) % 100) - 1, seed % 100);
  return Math.floor(seed / 1_000_000) === 20 && seedOfTheDay(date) === seed ? date : undefined;
}

/** When the day that a seed spells is over, in milliseconds since 1970. */
export function endOfDay(seed: number): number | undefined {
  const day = dayOfSeed(seed);
  return day?.setDate(day.getDate() + 1);
}
