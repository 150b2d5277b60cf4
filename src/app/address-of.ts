/** The address of a game's page. */
export function addressOf(id: string, query = ''): string {
  return `#/${id}${query && `?${query}`}`;
}
